// foldcheck-case: 1
// title: Writing back what a masked read gave is removed, though it stores padding
// dialect: vector
// where: The fold of `vector.transfer_write`
// pipeline: canonicalize
// signature: vector.transfer_read+vector.transfer_write-float-arg-wrong
// cause: fold:vector.transfer_write
// condition: needs vector.transfer_read
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.transfer_write (f32, f32, index) -> f32
// detail:   ops       vector.transfer_read, vector.transfer_write
// detail:   inputs    %arg0 = 0.0, %arg1 = [false], %arg2 = [1.0]
// detail:   operands  [0]: [0.0], [1.0], 0
// detail:   expected  0.0 (0x00000000)   MLIR vector.transfer_write: results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
// output:   return %arg2 : tensor<1xf32>
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg2: tensor<1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg2[%c0], %arg0, %arg1 : tensor<1xf32>, vector<1xf32>
  %1 = vector.transfer_write %0, %arg2[%c0] : vector<1xf32>, tensor<1xf32>
  return %1 : tensor<1xf32>
}
