// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.muli.constant
func.func @f() -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.muli %c0_i8, %c0_i8 : i8
  return %0 : i8
}
