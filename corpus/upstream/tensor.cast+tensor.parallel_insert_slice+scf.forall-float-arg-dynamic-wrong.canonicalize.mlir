// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.cast+tensor.parallel_insert_slice+scf.forall-float-arg-dynamic-wrong
// cause: pattern:FoldTensorCastOfOutputIntoForallOp
// condition: needs scf.forall, tensor.cast, tensor.parallel_insert_slice and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.forall (f32, f32) -> f32, f32
// detail:   ops       tensor.cast, tensor.parallel_insert_slice, scf.forall
// detail:   inputs    %arg0 = [0.0 x 52], %arg1 = [1.0 x 52], %arg2 = [[[0.0]]]
// detail:   operands  [0, 0, 0]: [[[0.0]]], [0.0 x 52]
// detail:   expected  1.0 (0x3F800000)   MLIR scf.forall: results are exact
// detail:   folded    0.0 (0x00000000)   52 of 52 elements differ
// detail:   pattern   FoldTensorCastOfOutputIntoForallOp, ForallOpIterArgsFolder
// output: func.func @f(%arg0: tensor<1x?x?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x52x1xf32>}, %arg1: tensor<1x52x1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1x52x1xf32>}, %arg2: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x?x?xf32> {
// output:   return %arg0 : tensor<1x?x?xf32>
// output: }
func.func @f(%arg0: tensor<1x?x?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x52x1xf32>}, %arg1: tensor<1x52x1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1x52x1xf32>}, %arg2: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x?x?xf32> {
  %cast = tensor.cast %arg2 : tensor<1x1x1xf32> to tensor<1x?x?xf32>
  %0:2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %cast, %arg5 = %arg0) -> (tensor<1x?x?xf32>, tensor<1x?x?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg5[%arg3, 0, 0] [1, 52, 1] [0, 1, 0] : tensor<1x52x1xf32> into tensor<1x?x?xf32>
    }
  }
  return %0#1 : tensor<1x?x?xf32>
}
