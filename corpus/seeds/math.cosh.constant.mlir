// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.cosh.constant
func.func @f() -> f32 {
  %cst = arith.constant -89.4159927 : f32
  %0 = math.cosh %cst : f32
  return %0 : f32
}
