// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.divui.neutral
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %true = arith.constant true
  %0 = arith.divui %arg0, %true : i1
  %1 = arith.divui %0, %0 : i1
  return %1 : i1
}
