// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.shli.constant
func.func @f() -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %c2_i8 = arith.constant 2 : i8
  %0 = arith.shli %c-128_i8, %c2_i8 : i8
  return %0 : i8
}
