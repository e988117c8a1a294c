// foldcheck-case: 1
// pipeline: cse
// signature: vector.mask+vector.transfer_write+vector.transfer_write-bool-to-float-arg-wrong
// cause: pass:cse
// condition: needs vector.mask, vector.transfer_write and vector.transfer_write
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> f32
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_write
// detail:   inputs    %arg0 = [[0.0]], %arg1 = [1.0], %arg2 = [false]
// detail:   result    #1
// detail:   operands  [0, 0]: [false]
// detail:   expected  0.0 (0x00000000)   MLIR vector.mask: results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// output: func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: vector<1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1xf32>}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
// output:   %c0 = arith.constant 0 : index
// output:   %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<1xf32>, tensor<1x1xf32>
// output:   %1 = vector.mask %arg2 { vector.yield %0 : tensor<1x1xf32> } : vector<1xi1> -> tensor<1x1xf32>
// output:   return %0, %1 : tensor<1x1xf32>, tensor<1x1xf32>
// output: }
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: vector<1xf32> {foldcheck.input = dense<1.000000e+00> : vector<1xf32>}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<1xf32>, tensor<1x1xf32>
  %1 = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<1xf32>, tensor<1x1xf32> } : vector<1xi1> -> tensor<1x1xf32>
  return %0, %1 : tensor<1x1xf32>, tensor<1x1xf32>
}
