// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxui.neutral
func.func @f() -> i1 {
  %0 = ub.poison : i1
  %false = arith.constant false
  %1 = arith.maxui %0, %false : i1
  return %1 : i1
}
