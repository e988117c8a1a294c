// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.ceildivui.neutral
func.func @f(%arg0: i1 {foldcheck.input = false}) -> i1 {
  %true = arith.constant true
  %0 = arith.ceildivui %arg0, %true : i1
  return %0 : i1
}
