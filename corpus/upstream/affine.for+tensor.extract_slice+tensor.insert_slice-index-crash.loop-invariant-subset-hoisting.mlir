// foldcheck-case: 1
// pipeline: loop-invariant-subset-hoisting
// signature: affine.for+tensor.extract_slice+tensor.insert_slice-index-crash
// cause: pass:loop-invariant-subset-hoisting
// condition: breaks down on affine.for, tensor.extract_slice and tensor.insert_slice
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, i32) -> i32
// detail:   ops       affine.for, tensor.extract_slice, tensor.insert_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<(d0) -> (-1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
    %0 = affine.for %arg2 = 1 to #map(%arg0) step 4 iter_args(%arg3 = %arg1) -> (tensor<1xi32>) {
      %extracted_slice = tensor.extract_slice %arg3[0] [1] [1] : tensor<1xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg3[0] [1] [1] : tensor<1xi32> into tensor<1xi32>
      affine.yield %inserted_slice : tensor<1xi32>
    }
    return %0 : tensor<1xi32>
  }
}
