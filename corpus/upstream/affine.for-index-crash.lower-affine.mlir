// foldcheck-case: 1
// title: The lowering of a bound with a `mod` by a negative number
// dialect: affine
// where: `AffineForLowering`
// arguable: The loop would be undefined if it ran.
// pipeline: lower-affine
// signature: affine.for-index-crash
// cause: pattern:AffineForLowering
// condition: breaks down on affine.for and index operands
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, index, index, f32, f32) -> f32, f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:AffineForLowering
#map = affine_map<(d0)[s0, s1] -> (d0 mod -5)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg4: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
    %0:2 = affine.for %arg5 = 1 to #map(%arg1)[%arg0, %arg2] step 3 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (f32, f32) {
      affine.yield %arg4, %arg7 : f32, f32
    }
    return %0#1 : f32
  }
}
