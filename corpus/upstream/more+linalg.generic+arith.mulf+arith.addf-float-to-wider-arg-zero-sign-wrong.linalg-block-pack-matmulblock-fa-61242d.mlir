// foldcheck-case: 1
// pipeline: linalg-block-pack-matmul{block-factors=2,2,2}
// signature: more+linalg.generic+arith.mulf+arith.addf-float-to-wider-arg-zero-sign-wrong
// cause: pattern:BlockPackMatmul
// condition: needs arith.addf, arith.extf, arith.extf, arith.mulf, linalg.generic and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f64) -> f64
// detail:   ops       arith.extf, arith.extf, linalg.generic, arith.mulf, arith.addf
// detail:   inputs    %arg0 = [[0.0]], %arg1 = [[-1.0]], %arg2 = [[-0.0]]
// detail:   operands  [0, 0]: [[0.0]], [[-1.0]], [[-0.0]]
// detail:   expected  -0.0 (0x8000000000000000)   MLIR linalg.generic: results are exact
// detail:   folded    0.0 (0x0000000000000000)   1 of 1 elements differ
// detail:   pattern   BlockPackMatmul<linalg::GenericOp>
// output: #map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
// output: #map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
// output: #map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<-1.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf64> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf64>}) -> tensor<1x1xf64> {
// output:     %cst = arith.constant 0.000000e+00 : f64
// output:     %cst_0 = arith.constant 0.000000e+00 : f32
// output:     %0 = tensor.empty() : tensor<1x1x2x2xf32>
// output:     %pack = linalg.pack %arg0 padding_value(%cst_0 : f32) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0 : tensor<1x1xf32> -> tensor<1x1x2x2xf32>
// output:     %1 = tensor.empty() : tensor<1x1x2x2xf32>
// output:     %pack_1 = linalg.pack %arg1 padding_value(%cst_0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %1 : tensor<1x1xf32> -> tensor<1x1x2x2xf32>
// output:     %2 = tensor.empty() : tensor<1x1x2x2xf64>
// output:     %pack_2 = linalg.pack %arg2 padding_value(%cst : f64) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %2 : tensor<1x1xf64> -> tensor<1x1x2x2xf64>
// output:     %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%pack, %pack_1 : tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>) outs(%pack_2 : tensor<1x1x2x2xf64>) {
// output:     ^bb0(%in: f32, %in_3: f32, %out: f64):
// output:       %4 = arith.extf %in : f32 to f64
// output:       %5 = arith.extf %in_3 : f32 to f64
// output:       %6 = arith.mulf %4, %5 : f64
// output:       %7 = arith.addf %6, %out : f64
// output:       linalg.yield %7 : f64
// output:     } -> tensor<1x1x2x2xf64>
// output:     %unpack = linalg.unpack %3 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<1x1x2x2xf64> -> tensor<1x1xf64>
// output:     return %unpack : tensor<1x1xf64>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<-1.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf64> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf64>}) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %1 = arith.extf %in : f32 to f64
      %2 = arith.extf %in_0 : f32 to f64
      %3 = arith.mulf %1, %2 : f64
      %4 = arith.addf %3, %out : f64
      linalg.yield %4 : f64
    } -> tensor<1x1xf64>
    return %0 : tensor<1x1xf64>
  }
}
