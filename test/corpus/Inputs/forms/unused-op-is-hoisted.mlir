// foldcheck-case: 1
// pipeline: loop-invariant-code-motion
func.func @f(%arg0: index {foldcheck.input = -1 : index}, %arg1: index {foldcheck.input = 9223372036854775807 : index}, %arg2: index {foldcheck.input = -9223372036854775807 : index}) -> i1 {
  %false = arith.constant false
  %c4 = arith.constant 4 : index
  %0 = affine.parallel (%arg3, %arg4) = (4, symbol(%arg0) + symbol(%c4) - 16) to (4, symbol(%arg0) + symbol(%c4) - 8) step (1, 2) reduce ("andi") -> (i1) {
    %c0 = arith.constant 0 : index
    %1 = tensor.empty() : tensor<4xi1>
    %extracted_slice = tensor.extract_slice %1[%arg1] [4] [%arg2] : tensor<4xi1> to tensor<4xi1>
    %inserted_slice = tensor.insert_slice %extracted_slice into %1[%c0] [4] [1] : tensor<4xi1> into tensor<4xi1>
    affine.yield %false : i1
  }
  return %0 : i1
}
