// foldcheck-case: 1
// title: Fusion keeps an output of the producer that parallel iterations then write
// dialect: linalg
// where: `FuseElementwiseOps`
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.mulf+linalg.generic+linalg.generic-float-arg-adds-undefined-wrong
// cause: pattern:FuseElementwiseOps
// condition: needs linalg.generic, linalg.generic and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f32) -> f32
// detail:   ops       arith.mulf, linalg.generic, linalg.generic
// detail:   inputs    %arg0 = [2.0], %arg1 = [0.0], %arg2 = [1.0], %arg3 = [[[0.0, 0.0]]], %arg4 = [[[0.0, 0.0]]]
// detail:   expected  [[[2.0, 2.0]]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: parallel iterations write one element, in linalg.generic
// detail:   pattern   DeduplicateAndRemoveDeadOperandsAndResults, FuseElementwiseOps, RemoveOutsDependency
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<2.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}, %arg3: tensor<1x1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}, %arg4: tensor<1x1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}) -> tensor<1x1x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<1xf32>, tensor<1xf32>) outs(%arg2 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = arith.mulf %in, %out : f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg3, %0 : tensor<1x1x2xf32>, tensor<1xf32>) outs(%arg4 : tensor<1x1x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in_0 : f32
    } -> tensor<1x1x2xf32>
    return %1 : tensor<1x1x2xf32>
  }
}
