// foldcheck-case: 1
// title: A read after a write is forwarded though a `vector.mask` is around one of them
// dialect: vector
// where: The fold of `vector.transfer_read`
// pipeline: canonicalize
// signature: vector.mask+vector.transfer_write+vector.transfer_read-bool-to-int-arg-wrong
// cause: fold:vector.transfer_read
// condition: needs vector.mask, vector.transfer_write and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_read
// detail:   inputs    %arg0 = [0, 0], %arg1 = [false, false], %arg2 = [0, 0], %arg3 = 1
// detail:   operands  [0]: [false, false]
// detail:   expected  1 (0x00000001)   MLIR vector.mask: results are exact
// detail:   folded    0 (0x00000000)   2 of 2 elements differ
// output: func.func @f(%arg0: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg3: i32 {foldcheck.input = 1 : i32}) -> vector<2xi32> {
// output:   return %arg0 : vector<2xi32>
// output: }
func.func @f(%arg0: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg3: i32 {foldcheck.input = 1 : i32}) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %arg2[%c0] : vector<2xi32>, tensor<2xi32>
  %1 = vector.mask %arg1 { vector.transfer_read %0[%c0], %arg3 : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %1 : vector<2xi32>
}
