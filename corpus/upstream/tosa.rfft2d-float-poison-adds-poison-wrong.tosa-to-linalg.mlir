// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.rfft2d-float-poison-adds-poison-wrong
// cause: pattern:RFFT2dConverter
// condition: needs tosa.rfft2d, float operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.rfft2d (f32) -> f32, f32
// detail:   operands  [0, 0, 0]: [[[poison]]]
// detail:   expected  0.0 (0x00000000)   TOSA 1.0 RFFT2D (2.3.9): results are within the dot-product bound
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   RFFT2dConverter
// output: #map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
// output: #map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
// output: module {
// output:   func.func @f() -> tensor<1x1x1xf32> {
// output:     %0 = ub.poison : tensor<1x1x1xf32>
// output:     %c1 = arith.constant 1 : index
// output:     %c2 = arith.constant 2 : index
// output:     %c1_0 = arith.constant 1 : index
// output:     %c0 = arith.constant 0 : index
// output:     %c1_1 = arith.constant 1 : index
// output:     %1 = tensor.empty() : tensor<1x1x1xf32>
// output:     %cst = arith.constant 0.000000e+00 : f32
// output:     %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
// output:     %3 = tensor.empty() : tensor<1x1x1xf32>
// output:     %cst_2 = arith.constant 0.000000e+00 : f32
// output:     %4 = linalg.fill ins(%cst_2 : f32) outs(%3 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
// output:     %c1_3 = arith.constant 1 : index
// output:     %c1_4 = arith.constant 1 : index
// output:     %c2_5 = arith.constant 2 : index
// output:     %c1_6 = arith.constant 1 : index
// output:     %cst_7 = arith.constant 6.28318548 : f32
// output:     %5 = arith.index_castui %c1_4 : index to i32
// output:     %6 = arith.uitofp %5 : i32 to f32
// output:     %7 = arith.index_castui %c1_6 : index to i32
// output:     %8 = arith.uitofp %7 : i32 to f32
// output:     %9:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%0 : tensor<1x1x1xf32>) outs(%2, %4 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
// output:     ^bb0(%in: f32, %out: f32, %out_8: f32):
// output:       %10 = linalg.index 1 : index
// output:       %11 = linalg.index 2 : index
// output:       %12 = linalg.index 3 : index
// output:       %13 = linalg.index 4 : index
// output:       %14 = index.mul %12, %10
// output:       %15 = index.mul %13, %11
// output:       %16 = index.remu %14, %c1_4
// output:       %17 = index.remu %15, %c1_6
// output:       %18 = arith.index_castui %16 : index to i32
// output:       %19 = arith.uitofp %18 : i32 to f32
// output:       %20 = arith.index_castui %17 : index to i32
// output:       %21 = arith.uitofp %20 : i32 to f32
// output:       %22 = arith.divf %19, %6 : f32
// output:       %23 = arith.divf %21, %8 : f32
// output:       %24 = arith.addf %22, %23 : f32
// output:       %25 = arith.mulf %cst_7, %24 : f32
// output:       %26 = math.cos %25 : f32
// output:       %27 = math.sin %25 : f32
// output:       %28 = arith.mulf %in, %26 : f32
// output:       %29 = arith.mulf %in, %27 : f32
// output:       %30 = arith.addf %out, %28 : f32
// output:       %31 = arith.subf %out_8, %29 : f32
// output:       linalg.yield %30, %31 : f32, f32
// output:     } -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
// output:     return %9#1 : tensor<1x1x1xf32>
// output:   }
// output: }
func.func @f() -> tensor<1x1x1xf32> {
  %0 = ub.poison : tensor<1x1x1xf32>
  %output_real, %output_imag = tosa.rfft2d %0 : (tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
  return %output_imag : tensor<1x1x1xf32>
}
