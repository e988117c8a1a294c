// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.scaling_extf.constant
func.func @f() -> f64 {
  %cst = arith.constant 0x7E00 : f16
  %cst_0 = arith.constant 1.54074414E-33 : f32
  %0 = arith.scaling_extf %cst, %cst_0 : f16, f32 to f64
  return %0 : f64
}
