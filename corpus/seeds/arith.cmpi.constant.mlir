// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.cmpi.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %0 = arith.cmpi slt, %true, %false : i1
  return %0 : i1
}
