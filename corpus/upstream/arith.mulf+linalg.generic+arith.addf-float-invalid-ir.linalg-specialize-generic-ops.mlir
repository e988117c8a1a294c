// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: arith.mulf+linalg.generic+arith.addf-float-invalid-ir
// cause: pattern:LinalgSpecializationPattern
// condition: breaks down on arith.addf, arith.mulf, linalg.generic and float operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.generic (f32, f32, f32) -> f32
// detail:   ops       arith.mulf, linalg.generic, arith.addf
// detail:   cause     'linalg.batch_matmul' op inferred input/output operand #1 has shape's dimension #1 to be 1, but found 2
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}, %arg1: tensor<1x2x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x2x1xf32>}, %arg2: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x1xf32>, tensor<1x2x1xf32>) outs(%arg2 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}
