// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: arith.mulf+linalg.generic+arith.addf-float-arg-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addf, arith.mulf, linalg.generic and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f32) -> f32
// detail:   ops       arith.mulf, linalg.generic, arith.addf
// detail:   inputs    %arg0 = [[1.0, 1.0], [1.0, 1.0]], %arg1 = [[0.0, 0.0], [1.0, 0.0]], %arg2 = [[0.0, 0.0], [0.0, 0.0]]
// detail:   operands  [0, 0]: [[1.0, 1.0], [1.0, 1.0]], [[0.0, 0.0], [1.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]
// detail:   expected  0.0 (0x00000000)   MLIR linalg.generic: results are exact
// detail:   folded    1.0 (0x3F800000)   4 of 4 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<2x2xf32> {foldcheck.input = dense<1.000000e+00> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<[[0.000000e+00, 0.000000e+00], [1.000000e+00, 0.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>
// output:   return %0 : tensor<2x2xf32>
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2x2xf32> {foldcheck.input = dense<1.000000e+00> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<[[0.000000e+00, 0.000000e+00], [1.000000e+00, 0.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}
