// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.pad+tosa.slice-float-wrong
// cause: pattern:PadSliceOptimization
// condition: needs tosa.pad, tosa.slice and constants alone
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.slice (f32) -> f32
// detail:   ops       tosa.pad, tosa.slice
// detail:   operands  [0, 1, 0]: [[[1.0, 1.0], [0.0, 0.0]]], start [0, 0, 1], size [-1, -1, -1]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 SLICE (2.10.5): results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 2 elements differ
// detail:   pattern   PadSliceOptimization, SliceDynamicSizeCanonicalization
// output: func.func @f() -> tensor<1x2x1xf32> {
// output:   %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x2x1xf32>}> : () -> tensor<1x2x1xf32>
// output:   return %0 : tensor<1x2x1xf32>
// output: }
func.func @f() -> tensor<1x2x1xf32> {
  %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.const_shape  {values = dense<[0, 0, 0, 1, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.const_shape  {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.const_shape  {values = dense<-1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.pad %0, %2, %1 : (tensor<1x1x2xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %6 = tosa.slice %5, %3, %4 : (tensor<1x2x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x1xf32>
  return %6 : tensor<1x2x1xf32>
}
