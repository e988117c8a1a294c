// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.exp2.constant
func.func @f() -> f32 {
  %cst = arith.constant 7.2801652 : f32
  %0 = math.exp2 %cst : f32
  return %0 : f32
}
