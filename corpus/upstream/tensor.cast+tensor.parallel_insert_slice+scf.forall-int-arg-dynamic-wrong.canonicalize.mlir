// foldcheck-case: 1
// title: Folding a cast into a `forall` sends each write to the output of the same position
// dialect: scf
// where: `FoldTensorCastOfOutputIntoForallOp`
// pipeline: canonicalize
// signature: tensor.cast+tensor.parallel_insert_slice+scf.forall-int-arg-dynamic-wrong
// cause: pattern:FoldTensorCastOfOutputIntoForallOp
// condition: needs scf.forall, tensor.cast and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.forall (i32, i32) -> i32, i32
// detail:   ops       tensor.cast, tensor.parallel_insert_slice, scf.forall
// detail:   inputs    %arg0 = [0], %arg1 = [0, 0], %arg2 = [1, 1]
// detail:   operands  [0]: [0], [0, 0]
// detail:   expected  1 (0x00000001)   MLIR scf.forall: results are exact
// detail:   folded    0 (0x00000000)   2 of 2 elements differ
// detail:   pattern   FoldTensorCastOfOutputIntoForallOp, ForallOpIterArgsFolder
// output: func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<?xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg2: tensor<2xi32> {foldcheck.input = dense<1> : tensor<2xi32>}) -> tensor<?xi32> {
// output:   return %arg1 : tensor<?xi32>
// output: }
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<?xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg2: tensor<2xi32> {foldcheck.input = dense<1> : tensor<2xi32>}) -> tensor<?xi32> {
  %cast = tensor.cast %arg0 : tensor<1xi32> to tensor<?xi32>
  %0:2 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %cast, %arg5 = %arg1) -> (tensor<?xi32>, tensor<?xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg2 into %arg5[%arg3] [2] [1] : tensor<2xi32> into tensor<?xi32>
    }
  }
  return %0#1 : tensor<?xi32>
}
