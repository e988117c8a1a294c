// foldcheck-case: 1
// title: A `pad` with the lowest finite float merges into `max_pool2d`
// dialect: tosa
// where: `PoolPadFoldAdaptor`
// pipeline: canonicalize
// signature: tosa.pad+tosa.max_pool2d-float-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.max_pool2d (f32) -> f32
// detail:   ops       tosa.pad, tosa.max_pool2d
// detail:   inputs    %arg0 = [[[[-inf]]]]
// detail:   operands  [0, 0, 0, 0]: [[[[-inf], [-3.4028235e+38]]]]
// detail:   expected  -3.4028235e+38 (0xFF7FFFFF)   TOSA 1.0 MAX_POOL2D (2.3.8): results are exact, but subnormals may be flushed and a zero may have either sign
// detail:   folded    -inf (0xFF800000)   1 of 1 elements differ
// detail:   pattern   FoldPadToTensorOp<mlir::tosa::MaxPool2dOp, (anonymous namespace)::PoolPadFoldAdaptor<tosa::MaxPool2dOp>>, MaxPool2dIsNoOp
// output: func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0xFF800000> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
// output:   return %arg0 : tensor<1x1x1x1xf32>
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0xFF800000> : tensor<1x1x1x1xf32>}) -> tensor<1x1x1x1xf32> {
  %0 = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.const_shape  {values = dense<[0, 0, 0, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %2 = tosa.pad %arg0, %1, %0 : (tensor<1x1x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 1, 3>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x1x1xf32>
  return %3 : tensor<1x1x1x1xf32>
}
