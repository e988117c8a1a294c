// foldcheck-case: 1
// pipeline: arith-expand
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4)>
module {
  func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction", "reduction", "reduction", "parallel"]} ins(%arg0 : tensor<1x1x1x1xf32>) outs(%arg1 : tensor<1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.maximumf %in, %out : f32
      linalg.yield %1 : f32
    } -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
  }
}
