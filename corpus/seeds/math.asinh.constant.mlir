// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.asinh.constant
func.func @f() -> f32 {
  %cst = arith.constant -2.49999976 : f32
  %0 = math.asinh %cst : f32
  return %0 : f32
}
