// foldcheck-case: 1
// title: A `slice` of size -1 takes the wrong operand of a `concat`
// dialect: tosa
// where: `ConcatSliceOptimization`
// pipeline: canonicalize
// signature: tosa.concat+tosa.slice-float-arg-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.slice (f32) -> f32
// detail:   ops       tosa.concat, tosa.slice
// detail:   inputs    %arg0 = [0.0], %arg1 = [1.0]
// detail:   operands  [0]: [1.0, 0.0], start [1], size [-1]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 SLICE (2.10.5): results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// detail:   pattern   ConcatSliceOptimization
// output: func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
// output:   return %arg1 : tensor<1xf32>
// output: }
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.concat %arg1, %arg0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %3 = tosa.slice %2, %0, %1 : (tensor<2xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xf32>
  return %3 : tensor<1xf32>
}
