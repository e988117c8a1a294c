// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.apply_scale.constant
func.func @f() -> i32 {
  %c2_i32 = arith.constant 2 : i32
  %c1_i32 = arith.constant 1 : i32
  %c3_i8 = arith.constant 3 : i8
  %0 = tosa.apply_scale %c2_i32, %c1_i32, %c3_i8 {rounding_mode = INEXACT_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}
