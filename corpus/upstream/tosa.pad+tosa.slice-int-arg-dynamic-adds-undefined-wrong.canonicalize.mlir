// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.pad+tosa.slice-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:PadSliceOptimization
// condition: needs tosa.pad, tosa.slice and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.slice (i32) -> i32
// detail:   ops       tosa.pad, tosa.slice
// detail:   inputs    %arg0 = [[0]]
// detail:   expected  [0 x 9]   TOSA 1.0 SLICE (2.10.5): results are exact
// detail:   folded    undefined: the slice is empty, or ends after the input
// detail:   pattern   PadSliceOptimization, SliceDynamicSizeCanonicalization
// output: func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<3x?xi32> {
// output:   %0 = tosa.const_shape  {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// output:   %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// output:   %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// output:   %3 = tosa.const_shape  {values = dense<[1, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
// output:   %4 = tosa.pad %arg0, %3, %2 : (tensor<1x1xi32>, !tosa.shape<4>, tensor<1xi32>) -> tensor<2x2xi32>
// output:   %5 = tosa.slice %4, %1, %0 : (tensor<2x2xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x?xi32>
// output:   return %5 : tensor<3x?xi32>
// output: }
func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<3x?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.pad %arg0, %1, %0 : (tensor<1x1xi32>, !tosa.shape<4>, tensor<1xi32>) -> tensor<3x3xi32>
  %5 = tosa.slice %4, %2, %3 : (tensor<3x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x?xi32>
  return %5 : tensor<3x?xi32>
}
