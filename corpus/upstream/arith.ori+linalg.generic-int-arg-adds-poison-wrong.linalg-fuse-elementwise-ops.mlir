// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: arith.ori+linalg.generic-int-arg-adds-poison-wrong
// cause: pattern:RemoveOutsDependency
// condition: needs arith.maxui or arith.ori, linalg.generic and i1 or index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32, i32) -> i32
// detail:   ops       arith.ori, linalg.generic
// detail:   inputs    %arg0 = [0], %arg1 = 0, %arg2 = [0, 0]
// detail:   operands  [1]: [0], 0, [0, 0]
// detail:   expected  0 (0x00000000)   MLIR linalg.generic: results are exact
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   DeduplicateAndRemoveDeadOperandsAndResults, RemoveOutsDependency
// output: #map = affine_map<() -> (0)>
// output: module {
// output:   func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
// output:     %c-1_i32 = arith.constant -1 : i32
// output:     %0 = tensor.empty() : tensor<2xi32>
// output:     %1 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%0 : tensor<2xi32>) {
// output:     ^bb0(%out: i32):
// output:       linalg.yield %c-1_i32 : i32
// output:     } -> tensor<2xi32>
// output:     return %1 : tensor<2xi32>
// output:   }
// output: }
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> ()>
module {
  func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = []} ins(%arg0, %arg1 : tensor<1xi32>, i32) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %c-1_i32 = arith.constant -1 : i32
      %1 = arith.ori %out, %c-1_i32 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
