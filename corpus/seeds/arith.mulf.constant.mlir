// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.mulf.constant
func.func @f() -> f32 {
  %cst = arith.constant 0.308925539 : f32
  %cst_0 = arith.constant 3.83893442 : f32
  %0 = arith.mulf %cst, %cst_0 : f32
  return %0 : f32
}
