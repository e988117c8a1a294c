// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.erfc.constant
func.func @f() -> f32 {
  %cst = arith.constant -0.14402473 : f32
  %0 = math.erfc %cst : f32
  return %0 : f32
}
