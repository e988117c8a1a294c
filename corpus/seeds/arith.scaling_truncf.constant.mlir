// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.scaling_truncf.constant
func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f64
  %cst_0 = arith.constant 5.000000e-01 : f8E8M0FNU
  %0 = arith.scaling_truncf %cst, %cst_0 : f64, f8E8M0FNU to f32
  return %0 : f32
}
