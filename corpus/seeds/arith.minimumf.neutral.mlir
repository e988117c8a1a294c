// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minimumf.neutral
func.func @h(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}) -> f32 {
  %cst = arith.constant 0x7F800000 : f32
  %0 = arith.minimumf %arg0, %cst : f32
  return %0 : f32
}
