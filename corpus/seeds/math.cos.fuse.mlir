// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.cos.fuse
func.func @f(%arg0: f32 {foldcheck.input = -0.000000e+00 : f32}) -> (f32, f32) {
  %0 = math.sin %arg0 : f32
  %1 = math.cos %arg0 : f32
  return %0, %1 : f32, f32
}
