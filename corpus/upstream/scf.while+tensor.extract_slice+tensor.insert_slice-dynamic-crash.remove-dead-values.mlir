// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.while+tensor.extract_slice+tensor.insert_slice-dynamic-crash
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: breaks down on tensor.extract_slice, tensor.insert_slice and a dynamic size
// verdict: crash
// scope: spec
// headline: crash on scf.while (i32, i1, i1, i1) -> i32, i32, i1, i1
// detail:   ops       scf.while, tensor.extract_slice, tensor.insert_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ChainedTensorCast
func.func @f(%arg0: tensor<2x2x1xi32> {foldcheck.input = dense<0> : tensor<2x2x1xi32>}, %arg1: i1 {foldcheck.input = true}, %arg2: i1 {foldcheck.input = true}, %arg3: i1 {foldcheck.input = true}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 1 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: i1 {foldcheck.input = false}) -> tensor<2x2x1xi32> {
  %c1 = arith.constant 1 : index
  %0:4 = scf.while (%arg9 = %arg0, %arg10 = %arg1, %arg11 = %arg2, %arg12 = %arg3) : (tensor<2x2x1xi32>, i1, i1, i1) -> (tensor<2x2x1xi32>, tensor<2x2x1xi32>, i1, i1) {
    %extracted_slice = tensor.extract_slice %arg9[%arg4, %arg5, %arg7] [%c1, 2, 1] [0, %arg6, 0] : tensor<2x2x1xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg9[%arg4, %arg5, %arg7] [%c1, 2, 1] [0, %arg6, 0] : tensor<?x2xi32> into tensor<2x2x1xi32>
    scf.condition(%arg10) %inserted_slice, %arg9, %arg11, %arg12 : tensor<2x2x1xi32>, tensor<2x2x1xi32>, i1, i1
  } do {
  ^bb0(%arg9: tensor<2x2x1xi32>, %arg10: tensor<2x2x1xi32>, %arg11: i1, %arg12: i1):
    scf.yield %arg10, %arg11, %arg12, %arg8 : tensor<2x2x1xi32>, i1, i1, i1
  }
  return %0#0 : tensor<2x2x1xi32>
}
