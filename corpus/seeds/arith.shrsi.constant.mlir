// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.shrsi.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %0 = arith.shrsi %true, %false : i1
  return %0 : i1
}
