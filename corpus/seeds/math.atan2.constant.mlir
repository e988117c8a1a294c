// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.atan2.constant
func.func @f() -> f32 {
  %cst = arith.constant 1.401300e-45 : f32
  %0 = math.atan2 %cst, %cst : f32
  return %0 : f32
}
