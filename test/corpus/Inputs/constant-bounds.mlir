// foldcheck-case: 1
// pipeline: canonicalize
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1x1xf32>}) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
  %cst = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %cst : tensor<1x1x1xf32> to tensor<1x1x1xf32>
  %0:2 = scf.forall (%arg1, %arg2, %arg3) = (%c0, %c0_0, 0) to (1, 1, %c1) step (1, 1, 1) shared_outs(%arg4 = %cast, %arg5 = %arg0) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>) {
    %extracted_slice = tensor.extract_slice %cast[%arg1, %arg2, %arg3] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xf32> to tensor<1x1x1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %extracted_slice into %arg5[%arg1, %arg2, %arg3] [1, 1, 1] [1, 1, 1] : tensor<1x1x1xf32> into tensor<1x1x1xf32>
    }
  }
  return %0#0, %0#1 : tensor<1x1x1xf32>, tensor<1x1x1xf32>
}
