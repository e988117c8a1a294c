// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.maximumf+linalg.generic-float-arg-poison-adds-poison-wrong
// cause: pattern:RemoveOutsDependency
// condition: needs linalg.generic, float operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f32) -> f32
// detail:   ops       arith.maximumf, linalg.generic
// detail:   inputs    %arg0 = [[0.0], [0.0]], %arg1 = [[0.0, 0.0], [0.0, 0.0]], %arg2 = [[0.0], [0.0]]
// detail:   operands  [1, 0]: [[0.0], [0.0]], [[0.0], [0.0]], [[0.0, 0.0], [0.0, 0.0]]
// detail:   expected  0.0 (0x00000000)   MLIR linalg.generic: results are exact
// detail:   folded    poison   2 of 4 elements differ
// detail:   pattern   DeduplicateAndRemoveDeadOperandsAndResults, RemoveOutsDependency
// output: #map = affine_map<(d0, d1) -> (d0, d1)>
// output: #map1 = affine_map<(d0, d1) -> (0, d0)>
// output: module {
// output:   func.func @f(%arg0: tensor<2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}, %arg2: tensor<2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1xf32>}) -> tensor<2x2xf32> {
// output:     %0 = ub.poison : f32
// output:     %1 = tensor.empty() : tensor<2x2xf32>
// output:     %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg2 : tensor<2x1xf32>) outs(%1 : tensor<2x2xf32>) {
// output:     ^bb0(%in: f32, %out: f32):
// output:       linalg.yield %0 : f32
// output:     } -> tensor<2x2xf32>
// output:     return %2 : tensor<2x2xf32>
// output:   }
// output: }
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d0)>
module {
  func.func @f(%arg0: tensor<2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}, %arg2: tensor<2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1xf32>}) -> tensor<2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg2 : tensor<2x1xf32>, tensor<2x1xf32>) outs(%arg1 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = ub.poison : f32
      %2 = arith.maximumf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
