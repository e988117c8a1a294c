// foldcheck-case: 1
// title: Specialization to `matmul` drops a transposed map
// dialect: linalg
// where: `LinalgSpecializationPattern`
// pipeline: linalg-specialize-generic-ops
// signature: arith.muli+linalg.generic+arith.addi-int-arg-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addi, arith.muli, linalg.generic and i1 or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32
// detail:   ops       arith.muli, linalg.generic, arith.addi
// detail:   inputs    %arg0 = [[0, 0], [1, 0]], %arg1 = [[1, 1], [1, 1]], %arg2 = [[0, 0], [0, 0]]
// detail:   operands  [0, 0]: [[0, 0], [1, 0]], [[1, 1], [1, 1]], [[0, 0], [0, 0]]
// detail:   expected  1 (0x00000001)   MLIR linalg.generic: results are exact
// detail:   folded    0 (0x00000000)   4 of 4 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<2x2xi32> {foldcheck.input = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {foldcheck.input = dense<1> : tensor<2x2xi32>}, %arg2: tensor<2x2xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
// output:   return %0 : tensor<2x2xi32>
// output: }
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<2x2xi32> {foldcheck.input = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {foldcheck.input = dense<1> : tensor<2x2xi32>}, %arg2: tensor<2x2xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
}
