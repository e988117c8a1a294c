// foldcheck-case: 1
// title: Folding a slice into a masked read drops the pass-through
// dialect: vector
// where: `TransferReadOfExtractSliceOpFolder`
// pipeline: fold-tensor-subset-ops
// signature: tensor.extract_slice+vector.mask+vector.transfer_read-int-arg-in-bounds-wrong
// cause: pattern:TransferReadOfExtractSliceOpFolder
// condition: needs tensor.extract_slice, vector.mask, vector.transfer_read and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1, i32) -> i32
// detail:   ops       tensor.extract_slice, vector.mask, vector.transfer_read
// detail:   inputs    %arg0 = [[0, 0, 0]], %arg1 = 0, %arg2 = 0, %arg3 = [1, 1, 1], %arg4 = [false, false, false]
// detail:   operands  [0]: [false, false, false], [1, 1, 1]
// detail:   expected  1 (0x00000001)   MLIR vector.mask: results are exact
// detail:   folded    0 (0x00000000)   3 of 3 elements differ
// detail:   pattern   TransferReadOfExtractSliceOpFolder
// output: func.func @f(%arg0: tensor<1x3xi32> {foldcheck.input = dense<0> : tensor<1x3xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: vector<3xi32> {foldcheck.input = dense<1> : vector<3xi32>}, %arg4: vector<3xi1> {foldcheck.input = dense<false> : vector<3xi1>}) -> vector<3xi32> {
// output:   %c0 = arith.constant 0 : index
// output:   %0 = vector.mask %arg4 { vector.transfer_read %arg0[%c0, %arg1], %arg2 {in_bounds = [true]} : tensor<1x3xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
// output:   return %0 : vector<3xi32>
// output: }
func.func @f(%arg0: tensor<1x3xi32> {foldcheck.input = dense<0> : tensor<1x3xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: vector<3xi32> {foldcheck.input = dense<1> : vector<3xi32>}, %arg4: vector<3xi1> {foldcheck.input = dense<false> : vector<3xi1>}) -> vector<3xi32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 3] [1, 1] : tensor<1x3xi32> to tensor<3xi32>
  %0 = vector.mask %arg4, %arg3 { vector.transfer_read %extracted_slice[%arg1], %arg2 {in_bounds = [true]} : tensor<3xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  return %0 : vector<3xi32>
}
