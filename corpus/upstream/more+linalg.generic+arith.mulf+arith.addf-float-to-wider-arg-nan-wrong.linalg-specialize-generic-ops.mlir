// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: more+linalg.generic+arith.mulf+arith.addf-float-to-wider-arg-nan-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addf, arith.extf, arith.extf, arith.mulf, linalg.generic and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f64) -> f64
// detail:   ops       arith.extf, arith.extf, linalg.generic, arith.mulf, arith.addf
// detail:   inputs    %arg0 = [[0.0, 0.0], [0.0, 0.0]], %arg1 = [[0.0, 0.0], [nan, 0.0]], %arg2 = [[0.0, 0.0], [0.0, 0.0]]
// detail:   operands  [0, 0]: [[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [nan, 0.0]], [[0.0, 0.0], [0.0, 0.0]]
// detail:   expected  0.0 (0x0000000000000000)   MLIR linalg.generic: results are exact
// detail:   folded    nan (any bits)   4 of 4 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<[[0.000000e+00, 0.000000e+00], [0x7FC00000, 0.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf64> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
// output:   return %0 : tensor<2x2xf64>
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<[[0.000000e+00, 0.000000e+00], [0x7FC00000, 0.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf64> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %1 = arith.extf %in : f32 to f64
      %2 = arith.extf %in_0 : f32 to f64
      %3 = arith.mulf %1, %2 : f64
      %4 = arith.addf %3, %out : f64
      linalg.yield %4 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
}
