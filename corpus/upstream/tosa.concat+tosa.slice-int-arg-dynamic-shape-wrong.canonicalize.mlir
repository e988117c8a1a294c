// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.concat+tosa.slice-int-arg-dynamic-shape-wrong
// cause: pattern:ConcatSliceOptimization
// condition: needs tosa.concat, tosa.slice and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.slice (i32) -> i32
// detail:   ops       tosa.concat, tosa.slice
// detail:   inputs    %arg0 = [[[0]]], %arg1 = [[[0]]]
// detail:   expected  shape [1, 2, 1]   TOSA 1.0 SLICE (2.10.5): results are exact
// detail:   folded    shape [1, 1, 1]
// detail:   pattern   ConcatSliceOptimization, SliceDynamicSizeCanonicalization
// output: func.func @f(%arg0: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}) -> tensor<1x?x?xi32> {
// output:   %0 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
// output:   %1 = tosa.const_shape  {values = dense<[1, -1, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
// output:   %2 = tosa.slice %arg0, %0, %1 : (tensor<1x1x1xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x?x?xi32>
// output:   return %2 : tensor<1x?x?xi32>
// output: }
func.func @f(%arg0: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}) -> tensor<1x?x?xi32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.concat %arg0, %arg1 {axis = 1 : i32} : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x2x1xi32>
  %3 = tosa.slice %2, %0, %1 : (tensor<1x2x1xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x?x?xi32>
  return %3 : tensor<1x?x?xi32>
}
