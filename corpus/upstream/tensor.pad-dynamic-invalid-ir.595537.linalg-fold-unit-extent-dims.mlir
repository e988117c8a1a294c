// foldcheck-case: 1
// title: `expand_shape` of a constant gives a constant of non-static type
// dialect: tensor
// where: The fold of `tensor.expand_shape`
// pipeline: linalg-fold-unit-extent-dims
// signature: tensor.pad-dynamic-invalid-ir
// cause: fold:tensor.expand_shape
// condition: breaks down on a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.pad (f32, index, index) -> f32
// detail:   cause     a constant has the non-static type tensor<1x?x1x1xf32>
// detail:   pattern   DropPadUnitDims
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> tensor<1x?x1x1xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1x1x1x1xf32>
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %cst low[0, %c0, 0, %c0] high[0, 0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %arg0 : f32
  } : tensor<1x1x1x1xf32> to tensor<1x?x1x1xf32>
  return %padded : tensor<1x?x1x1xf32>
}
