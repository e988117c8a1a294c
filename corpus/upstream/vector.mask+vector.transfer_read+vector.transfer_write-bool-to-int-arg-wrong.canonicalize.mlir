// foldcheck-case: 1
// title: A masked write of a whole tensor that was just read is replaced by that tensor
// dialect: vector
// where: The fold of `vector.transfer_write`
// pipeline: canonicalize
// signature: vector.mask+vector.transfer_read+vector.transfer_write-bool-to-int-arg-wrong
// cause: fold:vector.transfer_write
// condition: needs vector.mask and vector.transfer_read
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.transfer_read, vector.transfer_write
// detail:   inputs    %arg0 = [0, 0, 0, 0, 0], %arg1 = 0, %arg2 = [1, 1, 1, 1, 1], %arg3 = [false, false, false, false, false]
// detail:   operands  [0]: [false, false, false, false, false]
// detail:   expected  1 (0x00000001)   MLIR vector.mask: results are exact
// detail:   folded    0 (0x00000000)   5 of 5 elements differ
// output: func.func @f(%arg0: tensor<5xi32> {foldcheck.input = dense<0> : tensor<5xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<5xi32> {foldcheck.input = dense<1> : tensor<5xi32>}, %arg3: vector<5xi1> {foldcheck.input = dense<false> : vector<5xi1>}) -> tensor<5xi32> {
// output:   return %arg0 : tensor<5xi32>
// output: }
func.func @f(%arg0: tensor<5xi32> {foldcheck.input = dense<0> : tensor<5xi32>}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<5xi32> {foldcheck.input = dense<1> : tensor<5xi32>}, %arg3: vector<5xi1> {foldcheck.input = dense<false> : vector<5xi1>}) -> tensor<5xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<5xi32>, vector<5xi32>
  %1 = vector.mask %arg3 { vector.transfer_write %0, %arg2[%c0] : vector<5xi32>, tensor<5xi32> } : vector<5xi1> -> tensor<5xi32>
  return %1 : tensor<5xi32>
}
