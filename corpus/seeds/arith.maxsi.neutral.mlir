// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxsi.neutral
func.func @f() -> i1 {
  %true = arith.constant true
  %0 = ub.poison : i1
  %1 = arith.maxsi %true, %0 : i1
  return %1 : i1
}
