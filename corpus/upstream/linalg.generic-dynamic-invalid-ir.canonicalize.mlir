// foldcheck-case: 1
// pipeline: canonicalize
// signature: linalg.generic-dynamic-invalid-ir
// cause: pattern:FoldTensorCastProducerOp
// condition: breaks down on linalg.generic, tensor.cast and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.generic (i32, i32, i32, f64) -> f64
// detail:   cause     'linalg.generic' op inferred input/output operand #3 has shape's dimension #4 to be 3, but found 1
// detail:   pattern   ReplaceEmptyTensorStaticShapeDims, FoldTensorCastProducerOp, InferStaticShapeOfOperands, ChainedTensorCast, FoldEmptyTensorWithCastOp
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d0, d1, d4, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f(%arg0: tensor<2x1x3x3xi32> {foldcheck.input = dense<0> : tensor<2x1x3x3xi32>}, %arg1: f64 {foldcheck.input = 0.000000e+00 : f64}, %arg2: tensor<3x2x1x3x3xi32> {foldcheck.input = dense<0> : tensor<3x2x1x3x3xi32>}, %arg3: tensor<2x1x3x3x3xi32> {foldcheck.input = dense<0> : tensor<2x1x3x3x3xi32>}, %arg4: index {foldcheck.input = 0 : index}) -> tensor<2x?x3x3x?xf64> {
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%arg4, %c1) : tensor<2x?x3x3x?xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg2, %arg3 : tensor<2x1x3x3xi32>, tensor<3x2x1x3x3xi32>, tensor<2x1x3x3x3xi32>) outs(%0 : tensor<2x?x3x3x?xf64>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<2x?x3x3x?xf64>
    return %1 : tensor<2x?x3x3x?xf64>
  }
}
