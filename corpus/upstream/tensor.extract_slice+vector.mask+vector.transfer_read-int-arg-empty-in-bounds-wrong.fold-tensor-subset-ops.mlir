// foldcheck-case: 1
// pipeline: fold-tensor-subset-ops
// signature: tensor.extract_slice+vector.mask+vector.transfer_read-int-arg-empty-in-bounds-wrong
// cause: pattern:TransferReadOfExtractSliceOpFolder
// condition: needs tensor.extract_slice, vector.mask, vector.transfer_read, an empty tensor and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1, i64) -> i64
// detail:   ops       tensor.extract_slice, vector.mask, vector.transfer_read
// detail:   inputs    %arg0 = 0, %arg1 = [false, false], %arg2 = [0], %arg3 = 0, %arg4 = [1, 1]
// detail:   operands  [0]: [false, false], [1, 1]
// detail:   expected  1 (0x0000000000000001)   MLIR vector.mask: results are exact
// detail:   folded    0 (0x0000000000000000)   2 of 2 elements differ
// detail:   pattern   TransferReadOfExtractSliceOpFolder
// output: func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: vector<2xi64> {foldcheck.input = dense<1> : vector<2xi64>}) -> vector<2xi64> {
// output:   %0 = vector.mask %arg1 { vector.transfer_read %arg2[%arg3], %arg0 {in_bounds = [true]} : tensor<1xi64>, vector<2xi64> } : vector<2xi1> -> vector<2xi64>
// output:   return %0 : vector<2xi64>
// output: }
func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: tensor<1xi64> {foldcheck.input = dense<0> : tensor<1xi64>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: vector<2xi64> {foldcheck.input = dense<1> : vector<2xi64>}) -> vector<2xi64> {
  %extracted_slice = tensor.extract_slice %arg2[0] [0] [1] : tensor<1xi64> to tensor<0xi64>
  %0 = vector.mask %arg1, %arg4 { vector.transfer_read %extracted_slice[%arg3], %arg0 {in_bounds = [true]} : tensor<0xi64>, vector<2xi64> } : vector<2xi1> -> vector<2xi64>
  return %0 : vector<2xi64>
}
