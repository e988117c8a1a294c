// foldcheck-case: 1
// pipeline: fold-tensor-subset-ops
// signature: tensor.extract_slice+vector.mask+vector.transfer_read-int-arg-dynamic-in-bounds-wrong
// cause: pattern:TransferReadOfExtractSliceOpFolder
// condition: needs tensor.extract_slice, vector.mask, vector.transfer_read, a dynamic size and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1, i64) -> i64
// detail:   ops       tensor.extract_slice, vector.mask, vector.transfer_read
// detail:   inputs    %arg0 = [0], %arg1 = 0, %arg2 = [false], %arg3 = [0], %arg4 = 0, %arg5 = 1
// detail:   operands  [0]: [false], [0]
// detail:   expected  0 (0x0000000000000000)   MLIR vector.mask: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   TransferReadOfExtractSliceOpFolder
// output: func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg3: vector<1xi64> {foldcheck.input = dense<0> : vector<1xi64>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: i64 {foldcheck.input = 1 : i64}) -> vector<1xi64> {
// output:   %0 = vector.mask %arg2 { vector.transfer_read %arg0[%arg4], %arg5 {in_bounds = [true]} : tensor<1xi64>, vector<1xi64> } : vector<1xi1> -> vector<1xi64>
// output:   return %0 : vector<1xi64>
// output: }
func.func @f(%arg0: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}, %arg3: vector<1xi64> {foldcheck.input = dense<0> : vector<1xi64>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: i64 {foldcheck.input = 1 : i64}) -> vector<1xi64> {
  %extracted_slice = tensor.extract_slice %arg0[0] [%arg1] [1] : tensor<1xi64> to tensor<?xi64>
  %0 = vector.mask %arg2, %arg3 { vector.transfer_read %extracted_slice[%arg4], %arg5 {in_bounds = [true]} : tensor<?xi64>, vector<1xi64> } : vector<1xi1> -> vector<1xi64>
  return %0 : vector<1xi64>
}
