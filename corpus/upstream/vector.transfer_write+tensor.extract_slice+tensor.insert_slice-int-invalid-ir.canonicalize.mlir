// foldcheck-case: 1
// title: A write is swapped with a rank-reducing slice
// dialect: vector
// where: `SwapExtractSliceOfTransferWrite`
// pipeline: canonicalize
// signature: vector.transfer_write+tensor.extract_slice+tensor.insert_slice-int-invalid-ir
// cause: pattern:SwapExtractSliceOfTransferWrite
// condition: breaks down on tensor.extract_slice, tensor.insert_slice and vector.transfer_write
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.insert_slice (i32, i32) -> i32
// detail:   ops       vector.transfer_write, tensor.extract_slice, tensor.insert_slice
// detail:   cause     'vector.transfer_write' op requires 1 indices
func.func @f(%arg0: vector<3xi32> {foldcheck.input = dense<0> : vector<3xi32>}, %arg1: tensor<2x3xi32> {foldcheck.input = dense<0> : tensor<2x3xi32>}, %arg2: tensor<3x4xi32> {foldcheck.input = dense<0> : tensor<3x4xi32>}) -> tensor<3x4xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg0, %arg1[%c0, %c0] : vector<3xi32>, tensor<2x3xi32>
  %extracted_slice = tensor.extract_slice %0[0, 0] [1, 2] [1, 1] : tensor<2x3xi32> to tensor<2xi32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[1, 1] [1, 2] [1, 1] : tensor<2xi32> into tensor<3x4xi32>
  return %inserted_slice : tensor<3x4xi32>
}
