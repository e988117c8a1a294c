// foldcheck-case: 1
// title: An output that is written in part is replaced by an empty tensor
// dialect: linalg
// where: `RemoveOutsDependency`
// arguable: `linalg` does not say what an output holds where the op neither reads nor writes it.
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.minui+linalg.generic-int-arg-adds-poison-wrong
// cause: pattern:RemoveOutsDependency
// condition: needs arith.andi or arith.minui or arith.muli, linalg.generic and i1 or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32, i32
// detail:   ops       arith.minui, linalg.generic
// detail:   inputs    %arg0 = 0, %arg1 = [[[[0], [0]], [[0], [0]]]], %arg2 = [[[[0]], [[0]]]]
// detail:   operands  [0, 1, 0, 0]: [[0, 0]], [[[[0], [0]], [[0], [0]]]], [[[[0]], [[0]]]]
// detail:   expected  0 (0x00000000)   MLIR linalg.generic: results are exact
// detail:   folded    poison   2 of 4 elements differ
// detail:   pattern   FoldScalarOrSplatConstant, RemoveOutsDependency, DeduplicateAndRemoveDeadOperandsAndResults
// output: #map = affine_map<(d0, d1, d2) -> (d0, 0, d1, d2)>
// output: module {
// output:   func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<1x2x2x1xi32> {foldcheck.input = dense<0> : tensor<1x2x2x1xi32>}, %arg2: tensor<1x2x1x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1x1xi32>}) -> tensor<1x2x2x1xi32> {
// output:     %c0_i32 = arith.constant 0 : i32
// output:     %0 = tensor.empty() : tensor<1x2x2x1xi32>
// output:     %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%0 : tensor<1x2x2x1xi32>) {
// output:     ^bb0(%out: i32):
// output:       linalg.yield %c0_i32 : i32
// output:     } -> tensor<1x2x2x1xi32>
// output:     return %1 : tensor<1x2x2x1xi32>
// output:   }
// output: }
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, 0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, 0, d2)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<1x2x2x1xi32> {foldcheck.input = dense<0> : tensor<1x2x2x1xi32>}, %arg2: tensor<1x2x1x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1x1xi32>}) -> tensor<1x2x2x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst : tensor<1x2xi32>) outs(%arg1, %arg2 : tensor<1x2x2x1xi32>, tensor<1x2x1x1xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      %1 = arith.minui %out, %in : i32
      linalg.yield %1, %arg0 : i32, i32
    } -> (tensor<1x2x2x1xi32>, tensor<1x2x1x1xi32>)
    return %0#0 : tensor<1x2x2x1xi32>
  }
}
