// foldcheck-case: 1
// title: Specialization drops an unsigned cast
// dialect: linalg
// where: `LinalgSpecializationPattern`
// pipeline: linalg-specialize-generic-ops
// signature: more+linalg.generic+arith.muli+arith.addi-int-to-wider-arg-wrong
// cause: pattern:LinalgSpecializationPattern
// condition: needs arith.addi, arith.extsi or arith.extui, arith.extsi or arith.extui, arith.muli, linalg.generic and i4 or i8 or i16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i8, i8, i32) -> i32
// detail:   ops       arith.extui, arith.extui, linalg.generic, arith.muli, arith.addi
// detail:   inputs    %arg0 = [[-1]], %arg1 = [[1]], %arg2 = [[0]]
// detail:   operands  [0, 0]: [[-1]], [[1]], [[0]]
// detail:   expected  255 (0x000000FF)   MLIR linalg.generic: results are exact
// detail:   folded    -1 (0xFFFFFFFF)   1 of 1 elements differ
// detail:   pattern   mlir::linalg::LinalgSpecializationPattern
// output: func.func @f(%arg0: tensor<1x1xi8> {foldcheck.input = dense<-1> : tensor<1x1xi8>}, %arg1: tensor<1x1xi8> {foldcheck.input = dense<1> : tensor<1x1xi8>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1xi32> {
// output:   %0 = linalg.matmul ins(%arg0, %arg1 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
// output:   return %0 : tensor<1x1xi32>
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x1xi8> {foldcheck.input = dense<-1> : tensor<1x1xi8>}, %arg1: tensor<1x1xi8> {foldcheck.input = dense<1> : tensor<1x1xi8>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg2 : tensor<1x1xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.extui %in_0 : i8 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}
