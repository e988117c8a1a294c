// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxui.absorbing
func.func @f() -> i1 {
  %0 = ub.poison : i1
  %true = arith.constant true
  %1 = arith.maxui %0, %true : i1
  return %1 : i1
}
