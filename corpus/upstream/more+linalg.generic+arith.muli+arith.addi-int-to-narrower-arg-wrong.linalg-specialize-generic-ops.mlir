// foldcheck-case: 1
// pipeline: linalg-specialize-generic-ops
// signature: more+linalg.generic+arith.muli+arith.addi-int-to-narrower-arg-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addi, arith.muli, arith.trunci, arith.trunci, linalg.generic and integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i8) -> i8
// detail:   ops       arith.trunci, arith.trunci, linalg.generic, arith.muli, arith.addi
// detail:   inputs    %arg0 = [[1, 1], [1, 1]], %arg1 = [[0, 0], [1, 0]], %arg2 = [[0, 0], [0, 0]]
// detail:   operands  [0, 0]: [[1, 1], [1, 1]], [[0, 0], [1, 0]], [[0, 0], [0, 0]]
// detail:   expected  0 (0x00)   MLIR linalg.generic: results are exact
// detail:   folded    1 (0x01)   4 of 4 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<2x2xi32> {foldcheck.input = dense<1> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {foldcheck.input = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xi8> {foldcheck.input = dense<0> : tensor<2x2xi8>}) -> tensor<2x2xi8> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi8>) -> tensor<2x2xi8>
// output:   return %0 : tensor<2x2xi8>
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2x2xi32> {foldcheck.input = dense<1> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {foldcheck.input = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xi8> {foldcheck.input = dense<0> : tensor<2x2xi8>}) -> tensor<2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi8>) {
    ^bb0(%in: i32, %in_0: i32, %out: i8):
      %1 = arith.trunci %in : i32 to i8
      %2 = arith.trunci %in_0 : i32 to i8
      %3 = arith.muli %1, %2 : i8
      %4 = arith.addi %3, %out : i8
      linalg.yield %4 : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}
