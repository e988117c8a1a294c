// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: more+linalg.generic+arith.muli+arith.addi-float-to-int-arg-adds-poison-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addi, arith.bitcast or arith.fptosi or arith.fptoui, arith.bitcast or arith.fptoui, arith.muli, linalg.generic and f8E5M2 or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (f16, f16, i16) -> i16
// detail:   ops       arith.fptoui, arith.fptoui, linalg.generic, arith.muli, arith.addi
// detail:   inputs    %arg0 = [[[0]]], %arg1 = [[[0.0]]], %arg2 = [[[65504.0]]]
// detail:   operands  [0, 0, 0]: [[[0.0]]], [[[65504.0]]], [[[0]]]
// detail:   expected  0 (0x0000)   MLIR linalg.generic: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<1x1x1xi16> {foldcheck.input = dense<0> : tensor<1x1x1xi16>}, %arg1: tensor<1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf16>}, %arg2: tensor<1x1x1xf16> {foldcheck.input = dense<6.550400e+04> : tensor<1x1x1xf16>}) -> tensor<1x1x1xi16> {
// output:   %0 = linalg.batch_matmul ins(%arg1, %arg2 : tensor<1x1x1xf16>, tensor<1x1x1xf16>) outs(%arg0 : tensor<1x1x1xi16>) -> tensor<1x1x1xi16>
// output:   return %0 : tensor<1x1x1xi16>
// output: }
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: tensor<1x1x1xi16> {foldcheck.input = dense<0> : tensor<1x1x1xi16>}, %arg1: tensor<1x1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf16>}, %arg2: tensor<1x1x1xf16> {foldcheck.input = dense<6.550400e+04> : tensor<1x1x1xf16>}) -> tensor<1x1x1xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<1x1x1xf16>, tensor<1x1x1xf16>) outs(%arg0 : tensor<1x1x1xi16>) {
    ^bb0(%in: f16, %in_0: f16, %out: i16):
      %1 = arith.fptoui %in : f16 to i16
      %2 = arith.fptoui %in_0 : f16 to i16
      %3 = arith.muli %1, %2 : i16
      %4 = arith.addi %out, %3 : i16
      linalg.yield %4 : i16
    } -> tensor<1x1x1xi16>
    return %0 : tensor<1x1x1xi16>
  }
}
