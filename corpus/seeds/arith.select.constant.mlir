// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.select.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %true_0 = arith.constant true
  %0 = arith.select %true_0, %true, %false : i1
  return %0 : i1
}
