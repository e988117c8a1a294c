// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.tanh.constant
func.func @f() -> f32 {
  %cst = arith.constant 9.01091385 : f32
  %0 = math.tanh %cst : f32
  return %0 : f32
}
