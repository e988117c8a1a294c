// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.fpowi.constant
func.func @f() -> f32 {
  %cst = arith.constant -1.00000012 : f32
  %c3_i8 = arith.constant 3 : i8
  %0 = math.fpowi %cst, %c3_i8 : f32, i8
  return %0 : f32
}
