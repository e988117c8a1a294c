// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.andi.absorbing
func.func @f() -> i1 {
  %false = arith.constant false
  %0 = ub.poison : i1
  %1 = arith.andi %false, %0 : i1
  return %1 : i1
}
