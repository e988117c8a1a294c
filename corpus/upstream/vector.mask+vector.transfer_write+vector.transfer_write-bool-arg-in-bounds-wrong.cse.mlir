// foldcheck-case: 1
// pipeline: cse
// signature: vector.mask+vector.transfer_write+vector.transfer_write-bool-arg-in-bounds-wrong
// cause: pass:cse
// condition: needs vector.mask, vector.transfer_write, vector.transfer_write and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i1
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_write
// detail:   inputs    %arg0 = [[true]], %arg1 = [false], %arg2 = 0, %arg3 = 0
// detail:   result    #1
// detail:   operands  [0, 0]: [false]
// detail:   expected  true (0x1)   MLIR vector.mask: results are exact
// detail:   folded    false (0x0)   1 of 1 elements differ
// output: func.func @f(%arg0: tensor<1x1xi1> {foldcheck.input = dense<true> : tensor<1x1xi1>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> (tensor<1x1xi1>, tensor<1x1xi1>) {
// output:   %0 = vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi1>, tensor<1x1xi1>
// output:   %1 = vector.mask %arg1 { vector.yield %0 : tensor<1x1xi1> } : vector<1xi1> -> tensor<1x1xi1>
// output:   return %0, %1 : tensor<1x1xi1>, tensor<1x1xi1>
// output: }
func.func @f(%arg0: tensor<1x1xi1> {foldcheck.input = dense<true> : tensor<1x1xi1>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}) -> (tensor<1x1xi1>, tensor<1x1xi1>) {
  %0 = vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi1>, tensor<1x1xi1>
  %1 = vector.mask %arg1 { vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi1>, tensor<1x1xi1> } : vector<1xi1> -> tensor<1x1xi1>
  return %0, %1 : tensor<1x1xi1>, tensor<1x1xi1>
}
