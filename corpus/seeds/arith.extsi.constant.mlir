// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extsi.constant
func.func @f() -> i8 {
  %false = arith.constant false
  %0 = arith.extsi %false : i1 to i8
  return %0 : i8
}
