// foldcheck-case: 1
// pipeline: linalg-block-pack-matmul{block-factors=2,2,2}
// signature: more+linalg.generic+arith.mulf+arith.addf-float-to-narrower-arg-zero-sign-wrong
// cause: pattern:BlockPackMatmul
// condition: needs arith.addf, arith.mulf, arith.truncf, arith.truncf, linalg.generic and f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f32, f32, f16) -> f16
// detail:   ops       arith.truncf, arith.truncf, linalg.generic, arith.mulf, arith.addf
// detail:   inputs    %arg0 = [[-0.0]], %arg1 = [[0.0]], %arg2 = [[-0.0]]
// detail:   operands  [0, 0]: [[0.0]], [[-0.0]], [[-0.0]]
// detail:   expected  -0.0 (0x8000)   MLIR linalg.generic: results are exact
// detail:   folded    0.0 (0x0000)   1 of 1 elements differ
// detail:   pattern   BlockPackMatmul<linalg::GenericOp>
// output: #map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
// output: #map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
// output: #map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf16> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf16>}) -> tensor<1x1xf16> {
// output:     %cst = arith.constant 0.000000e+00 : f16
// output:     %cst_0 = arith.constant 0.000000e+00 : f32
// output:     %0 = tensor.empty() : tensor<1x1x2x2xf32>
// output:     %pack = linalg.pack %arg1 padding_value(%cst_0 : f32) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0 : tensor<1x1xf32> -> tensor<1x1x2x2xf32>
// output:     %1 = tensor.empty() : tensor<1x1x2x2xf32>
// output:     %pack_1 = linalg.pack %arg0 padding_value(%cst_0 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %1 : tensor<1x1xf32> -> tensor<1x1x2x2xf32>
// output:     %2 = tensor.empty() : tensor<1x1x2x2xf16>
// output:     %pack_2 = linalg.pack %arg2 padding_value(%cst : f16) inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %2 : tensor<1x1xf16> -> tensor<1x1x2x2xf16>
// output:     %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%pack, %pack_1 : tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>) outs(%pack_2 : tensor<1x1x2x2xf16>) {
// output:     ^bb0(%in: f32, %in_3: f32, %out: f16):
// output:       %4 = arith.truncf %in : f32 to f16
// output:       %5 = arith.truncf %in_3 : f32 to f16
// output:       %6 = arith.mulf %4, %5 : f16
// output:       %7 = arith.addf %6, %out : f16
// output:       linalg.yield %7 : f16
// output:     } -> tensor<1x1x2x2xf16>
// output:     %unpack = linalg.unpack %3 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<1x1x2x2xf16> -> tensor<1x1xf16>
// output:     return %unpack : tensor<1x1xf16>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf16> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf16>}) -> tensor<1x1xf16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1x1xf16>) {
    ^bb0(%in: f32, %in_0: f32, %out: f16):
      %1 = arith.truncf %in : f32 to f16
      %2 = arith.truncf %in_0 : f32 to f16
      %3 = arith.mulf %1, %2 : f16
      %4 = arith.addf %3, %out : f16
      linalg.yield %4 : f16
    } -> tensor<1x1xf16>
    return %0 : tensor<1x1xf16>
  }
}
