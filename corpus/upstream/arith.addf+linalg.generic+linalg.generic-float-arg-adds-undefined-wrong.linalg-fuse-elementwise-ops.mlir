// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.addf+linalg.generic+linalg.generic-float-arg-adds-undefined-wrong
// cause: pattern:FuseElementwiseOps
// condition: needs arith.addf or arith.divf or arith.mulf or arith.subf, linalg.generic, linalg.generic and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f32) -> f32
// detail:   ops       arith.addf, linalg.generic, linalg.generic
// detail:   inputs    %arg0 = [1.0], %arg1 = [[[0.0, 0.0]]], %arg2 = [[[0.0], [0.0]]], %arg3 = [0.0], %arg4 = [0.0]
// detail:   expected  [[[1.0], [1.0]]]   MLIR linalg.generic: results are exact
// detail:   folded    undefined: parallel iterations write one element, in linalg.generic
// detail:   pattern   DeduplicateAndRemoveDeadOperandsAndResults, FuseElementwiseOps, RemoveOutsDependency
// output: #map = affine_map<(d0, d1, d2, d3) -> (d3)>
// output: #map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
// output: module {
// output:   func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}, %arg1: tensor<1x1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}, %arg2: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}, %arg3: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg4: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x2x1xf32> {
// output:     %0 = tensor.empty() : tensor<1x2x1xf32>
// output:     %1:2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0 : tensor<1xf32>) outs(%arg4, %0 : tensor<1xf32>, tensor<1x2x1xf32>) {
// output:     ^bb0(%in: f32, %out: f32, %out_0: f32):
// output:       %2 = arith.addf %out, %in : f32
// output:       linalg.yield %2, %2 : f32, f32
// output:     } -> (tensor<1xf32>, tensor<1x2x1xf32>)
// output:     return %1#1 : tensor<1x2x1xf32>
// output:   }
// output: }
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}, %arg1: tensor<1x1x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}, %arg2: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}, %arg3: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg4: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1x2x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg3, %arg0 : tensor<1xf32>, tensor<1xf32>) outs(%arg4 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = arith.addf %out, %in_0 : f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %0 : tensor<1x1x2xf32>, tensor<1xf32>) outs(%arg2 : tensor<1x2x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in_0 : f32
    } -> tensor<1x2x1xf32>
    return %1 : tensor<1x2x1xf32>
  }
}
