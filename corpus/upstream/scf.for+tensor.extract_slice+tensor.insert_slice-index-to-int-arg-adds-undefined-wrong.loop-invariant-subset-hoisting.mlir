// foldcheck-case: 1
// title: A slice that is out of bounds is hoisted out of a loop that makes no trip
// dialect: scf
// where: The pass
// arguable: The slice ops are marked as pure, though they are not defined out of bounds.
// pipeline: loop-invariant-subset-hoisting
// signature: scf.for+tensor.extract_slice+tensor.insert_slice-index-to-int-arg-adds-undefined-wrong
// cause: pass:loop-invariant-subset-hoisting
// condition: needs a speculatable tensor op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i32) -> i32
// detail:   ops       scf.for, tensor.extract_slice, tensor.insert_slice
// detail:   inputs    %arg0 = [0, 0], %arg1 = 0, %arg2 = 2, %arg3 = 0, %arg4 = 1
// detail:   expected  [0, 0]   MLIR scf.for: results are exact
// detail:   folded    undefined: the slice is out of bounds, in tensor.extract_slice
// output: func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 2 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}) -> tensor<2xi32> {
// output:   %extracted_slice = tensor.extract_slice %arg0[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
// output:   %0:2 = scf.for %arg5 = %arg3 to %arg1 step %arg4 iter_args(%arg6 = %arg0, %arg7 = %extracted_slice) -> (tensor<2xi32>, tensor<1xi32>) {
// output:     scf.yield %arg6, %arg7 : tensor<2xi32>, tensor<1xi32>
// output:   }
// output:   %inserted_slice = tensor.insert_slice %0#1 into %0#0[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
// output:   return %inserted_slice : tensor<2xi32>
// output: }
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 2 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}) -> tensor<2xi32> {
  %0 = scf.for %arg5 = %arg3 to %arg1 step %arg4 iter_args(%arg6 = %arg0) -> (tensor<2xi32>) {
    %extracted_slice = tensor.extract_slice %arg6[%arg2] [1] [1] : tensor<2xi32> to tensor<1xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg6[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
    scf.yield %inserted_slice : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}
