// foldcheck-case: 1
// title: Specialization to `broadcast` mixes static and dynamic sizes
// dialect: linalg
// where: `LinalgSpecializationPattern`
// pipeline: linalg-specialize-generic-ops
// signature: linalg.generic-dynamic-invalid-ir
// cause: pattern:LinalgSpecializationPattern
// condition: breaks down on linalg.generic and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.generic (f32, f32) -> f32
// detail:   cause     'linalg.broadcast' op input dim 1 should match init dim 1. input: 1, init: -9223372036854775808
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x?x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x?x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xf32>) outs(%arg1 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x?x1xf32>
    return %0 : tensor<1x?x1xf32>
  }
}
