// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.conv3d-float-to-wider-arg-dynamic-adds-undefined-wrong
// cause: pass:tosa-to-linalg-named
// condition: needs tosa.conv3d, float operands and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.conv3d (f8E4M3FN, f8E4M3FN, f16) -> f16
// detail:   inputs    %arg0 = [[[[[0.0, 0.0]]]]], %arg1 = [[[[[0.0, 0.0]]]]], %arg2 = [nan]
// detail:   expected  [[[[[nan]]]]]   TOSA 1.0 CONV3D (2.3.4): results are within the dot-product bound
// detail:   folded    undefined: the operands' sizes disagree, in linalg.conv_3d_ndhwc_dhwcf
// detail:   pattern   TransposeConverter, ConvConverter<mlir::tosa::Conv3DOp, mlir::linalg::Conv3DNdhwcDhwcfOp, mlir::linalg::Conv3DNdhwcDhwcfQOp>
// output: #map = affine_map<(d0, d1, d2, d3, d4) -> (0)>
// output: #map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x1x1x2xf8E4M3FN> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1x2xf8E4M3FN>}, %arg1: tensor<1x1x1x1x2xf8E4M3FN> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1x2xf8E4M3FN>}, %arg2: tensor<1xf16> {foldcheck.input = dense<0x7E00> : tensor<1xf16>}) -> tensor<1x?x1x1x?xf16> {
// output:     %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
// output:     %c1 = arith.constant 1 : index
// output:     %dim = tensor.dim %arg1, %c1 : tensor<1x1x1x1x2xf8E4M3FN>
// output:     %c1_0 = arith.constant 1 : index
// output:     %dim_1 = tensor.dim %arg0, %c1_0 : tensor<1x1x1x1x2xf8E4M3FN>
// output:     %c1_2 = arith.constant 1 : index
// output:     %c0 = arith.constant 0 : index
// output:     %1 = arith.addi %dim, %c0 : index
// output:     %c0_3 = arith.constant 0 : index
// output:     %2 = arith.addi %1, %c0_3 : index
// output:     %3 = arith.subi %dim_1, %c1_2 : index
// output:     %c1_4 = arith.constant 1 : index
// output:     %4 = arith.muli %c1_4, %3 : index
// output:     %5 = arith.addi %4, %c1_2 : index
// output:     %6 = arith.subi %2, %5 : index
// output:     %c1_5 = arith.constant 1 : index
// output:     %7 = arith.divui %6, %c1_5 : index
// output:     %8 = arith.addi %7, %c1_2 : index
// output:     %c4 = arith.constant 4 : index
// output:     %dim_6 = tensor.dim %arg1, %c4 : tensor<1x1x1x1x2xf8E4M3FN>
// output:     %9 = tensor.empty() : tensor<1x1x1x2x1xf8E4M3FN>
// output:     %transposed = linalg.transpose ins(%arg0 : tensor<1x1x1x1x2xf8E4M3FN>) outs(%9 : tensor<1x1x1x2x1xf8E4M3FN>) permutation = [1, 2, 3, 4, 0] 
// output:     %10 = tensor.empty(%8, %dim_6) : tensor<1x?x1x1x?xf16>
// output:     %11 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1xf16>) outs(%10 : tensor<1x?x1x1x?xf16>) {
// output:     ^bb0(%in: f16, %out: f16):
// output:       linalg.yield %in : f16
// output:     } -> tensor<1x?x1x1x?xf16>
// output:     %12 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg1, %transposed : tensor<1x1x1x1x2xf8E4M3FN>, tensor<1x1x1x2x1xf8E4M3FN>) outs(%11 : tensor<1x?x1x1x?xf16>) -> tensor<1x?x1x1x?xf16>
// output:     return %12 : tensor<1x?x1x1x?xf16>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x1x1x1x2xf8E4M3FN> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1x2xf8E4M3FN>}, %arg1: tensor<1x1x1x1x2xf8E4M3FN> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1x2xf8E4M3FN>}, %arg2: tensor<1xf16> {foldcheck.input = dense<0x7E00> : tensor<1xf16>}) -> tensor<1x?x1x1x?xf16> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  %1 = tosa.conv3d %arg1, %arg0, %arg2, %0, %0 {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x2xf8E4M3FN>, tensor<1x1x1x1x2xf8E4M3FN>, tensor<1xf16>, tensor<1xf8E4M3FN>, tensor<1xf8E4M3FN>) -> tensor<1x?x1x1x?xf16>
  return %1 : tensor<1x?x1x1x?xf16>
}
