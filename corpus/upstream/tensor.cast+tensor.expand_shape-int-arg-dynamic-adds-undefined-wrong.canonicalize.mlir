// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.cast+tensor.expand_shape-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:ConvertToStaticExpandShape
// condition: needs tensor.cast, tensor.expand_shape and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of tensor.expand_shape (i32, index, index) -> i32
// detail:   ops       tensor.cast, tensor.expand_shape
// detail:   inputs    %arg0 = [0, 0, 0], %arg1 = 1
// detail:   expected  [[[0]], [[0]], [[0]]]   MLIR tensor.expand_shape: results are exact
// detail:   folded    undefined: a group of sizes does not multiply to the operand's, in tensor.expand_shape
// detail:   pattern   ConvertToStaticExpandShape
// output: func.func @f(%arg0: tensor<3xi32> {foldcheck.input = dense<0> : tensor<3xi32>}, %arg1: index {foldcheck.input = 1 : index}) -> tensor<?x?x1xi32> {
// output:   %cast = tensor.cast %arg0 : tensor<3xi32> to tensor<?xi32>
// output:   %expanded = tensor.expand_shape %cast [[0, 1, 2]] output_shape [%arg1, 1, 1] : tensor<?xi32> into tensor<?x1x1xi32>
// output:   %cast_0 = tensor.cast %expanded : tensor<?x1x1xi32> to tensor<?x?x1xi32>
// output:   return %cast_0 : tensor<?x?x1xi32>
// output: }
func.func @f(%arg0: tensor<3xi32> {foldcheck.input = dense<0> : tensor<3xi32>}, %arg1: index {foldcheck.input = 1 : index}) -> tensor<?x?x1xi32> {
  %cast = tensor.cast %arg0 : tensor<3xi32> to tensor<?xi32>
  %c1 = arith.constant 1 : index
  %expanded = tensor.expand_shape %cast [[0, 1, 2]] output_shape [3, %arg1, %c1] : tensor<?xi32> into tensor<?x?x1xi32>
  return %expanded : tensor<?x?x1xi32>
}
