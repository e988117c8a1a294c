// foldcheck-case: 1
// title: Folding a cast into a masked write puts a second op in the `vector.mask`
// dialect: vector
// where: `FoldTensorCastProducerOp`
// pipeline: canonicalize
// signature: tensor.cast+vector.mask+vector.transfer_write-dynamic-invalid-ir
// cause: pattern:FoldTensorCastProducerOp
// condition: breaks down on tensor.cast, vector.mask, vector.transfer_write and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.mask (i1) -> f32
// detail:   ops       tensor.cast, vector.mask, vector.transfer_write
// detail:   cause     'vector.mask' op expects only one operation to mask
func.func @f(%arg0: tensor<1x4x3xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x4x3xf32>}, %arg1: vector<2x2xf32> {foldcheck.input = dense<0.000000e+00> : vector<2x2xf32>}, %arg2: vector<2x2xi1> {foldcheck.input = dense<true> : vector<2x2xi1>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}) -> tensor<1x?x3xf32> {
  %cast = tensor.cast %arg0 : tensor<1x4x3xf32> to tensor<1x?x3xf32>
  %0 = vector.mask %arg2 { vector.transfer_write %arg1, %cast[%arg3, %arg4, %arg5] : vector<2x2xf32>, tensor<1x?x3xf32> } : vector<2x2xi1> -> tensor<1x?x3xf32>
  return %0 : tensor<1x?x3xf32>
}
