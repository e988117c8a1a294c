// foldcheck-case: 1
// title: A write under a `vector.mask` kills the write before it
// dialect: vector
// where: `FoldWaw`
// pipeline: canonicalize
// signature: vector.mask+vector.transfer_write+vector.transfer_write-bool-to-int-arg-wrong
// cause: pattern:FoldWaw
// condition: needs vector.mask, vector.transfer_write and vector.transfer_write
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_write
// detail:   inputs    %arg0 = [1], %arg1 = [0], %arg2 = [false], %arg3 = 0, %arg4 = [0]
// detail:   operands  [0]: [false]
// detail:   expected  0 (0x00000000)   MLIR vector.mask: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// detail:   pattern   FoldWaw
// output: func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<1> : tensor<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> tensor<1xi32> {
// output:   %0 = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3] : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
// output:   return %0 : tensor<1xi32>
// output: }
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<1> : tensor<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> tensor<1xi32> {
  %0 = vector.transfer_write %arg4, %arg0[%arg3] : vector<1xi32>, tensor<1xi32>
  %1 = vector.mask %arg2 { vector.transfer_write %arg1, %0[%arg3] : vector<1xi32>, tensor<1xi32> } : vector<1xi1> -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
