// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: more+linalg.generic+arith.mulf+arith.addf-int-to-float-arg-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addf, arith.bitcast or arith.sitofp or arith.uitofp, arith.bitcast or arith.sitofp or arith.uitofp, arith.mulf, linalg.generic and i1 or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, f32) -> f32
// detail:   ops       arith.uitofp, arith.uitofp, linalg.generic, arith.mulf, arith.addf
// detail:   inputs    %arg0 = [[1]], %arg1 = [[-1]], %arg2 = [[0.0]]
// detail:   operands  [0, 0]: [[1]], [[-1]], [[0.0]]
// detail:   expected  4294967296.0 (0x4F800000)   MLIR linalg.generic: results are exact
// detail:   folded    -1.0 (0xBF800000)   1 of 1 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<1> : tensor<1x1xi32>}, %arg1: tensor<1x1xi32> {foldcheck.input = dense<-1> : tensor<1x1xi32>}, %arg2: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xf32>) -> tensor<1x1xf32>
// output:   return %0 : tensor<1x1xf32>
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<1> : tensor<1x1xi32>}, %arg1: tensor<1x1xi32> {foldcheck.input = dense<-1> : tensor<1x1xi32>}, %arg2: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xf32>) {
    ^bb0(%in: i32, %in_0: i32, %out: f32):
      %1 = arith.uitofp %in : i32 to f32
      %2 = arith.uitofp %in_0 : i32 to f32
      %3 = arith.mulf %1, %2 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
