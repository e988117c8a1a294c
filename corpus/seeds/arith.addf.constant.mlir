// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.addf.constant
func.func @f() -> f32 {
  %cst = arith.constant 8.47118663 : f32
  %cst_0 = arith.constant -3.49999952 : f32
  %0 = arith.addf %cst, %cst_0 : f32
  return %0 : f32
}
