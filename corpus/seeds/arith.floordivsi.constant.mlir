// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.floordivsi.constant
func.func @f() -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.floordivsi %false, %true : i1
  return %0 : i1
}
