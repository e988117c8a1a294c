// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.addi.constant
func.func @f() -> i1 {
  %false = arith.constant false
  %0 = arith.addi %false, %false : i1
  return %0 : i1
}
