// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extf.merge
func.func @f(%arg0: f16 {foldcheck.input = 0x7C00 : f16}) -> f64 {
  %0 = arith.extf %arg0 : f16 to f32
  %1 = arith.extf %0 : f32 to f64
  return %1 : f64
}
