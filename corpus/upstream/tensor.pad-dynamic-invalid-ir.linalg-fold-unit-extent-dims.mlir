// foldcheck-case: 1
// title: Dropping the unit axes of a dynamic `pad`
// dialect: tensor
// where: `DropPadUnitDims`
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad-dynamic-invalid-ir
// cause: pattern:DropPadUnitDims
// condition: breaks down on tensor.pad and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (f32, index, index) -> f32
// detail:   cause     'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (4) but found 0 inputs instead
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<1x?x1x?xf32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0, %arg1, 0, %c0] high[0, 0, 0, 0] {
  ^bb0(%arg5: index, %arg6: index, %arg7: index, %arg8: index):
    tensor.yield %arg3 : f32
  } : tensor<1x1x1x1xf32> to tensor<1x?x1x?xf32>
  return %padded : tensor<1x?x1x?xf32>
}
