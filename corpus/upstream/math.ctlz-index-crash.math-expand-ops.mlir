// foldcheck-case: 1
// title: The expansion of `ctlz` asks an `index` for its width
// dialect: math
// where: `math.ctlz`
// pipeline: math-expand-ops
// signature: math.ctlz-index-crash
// cause: pattern:math.ctlz
// condition: breaks down on math.ctlz and index operands
// verdict: crash
// scope: spec
// headline: crash on math.ctlz (index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %0 = math.ctlz %arg0 : index
  return %0 : index
}
