// pipeline: canonicalize
// witness: %x = [NaN, 1.0, 2.0]
// right: [-inf, 1.0, 2.0]. TOSA CLAMP in IGNORE mode turns a NaN input into min_val.
// upstream-22: returns %x, so the NaN survives
func.func @f(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32, nan_mode = IGNORE} : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// RUN: %exits 1 foldcheck check --pipeline=canonicalize %s | FileCheck %s
// CHECK: expected -inf (0xFF800000)
// CHECK: folded nan
