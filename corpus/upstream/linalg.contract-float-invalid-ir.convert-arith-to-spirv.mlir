// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.contract-float-invalid-ir
// cause: pattern:ElementwiseOpPattern
// condition: breaks down on linalg.contract and bf16 or f16 or f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.contract (f32, f32, f32) -> f32
// detail:   cause     expected add/mul op in the body
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg1, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
