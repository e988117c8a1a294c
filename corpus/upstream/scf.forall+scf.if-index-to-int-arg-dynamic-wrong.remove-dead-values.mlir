// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.forall+scf.if-index-to-int-arg-dynamic-wrong
// cause: fold:arith.select
// condition: needs scf.forall, scf.if, index operands and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.if (i1) -> i32
// detail:   ops       scf.forall, scf.if
// detail:   inputs    %arg0 = [[[0]]], %arg1 = false, %arg2 = [[[1]]], %arg3 = 0
// detail:   operands  [0, 0, 0]: false
// detail:   expected  0 (0x00000000)   MLIR scf.if: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// detail:   pattern   ConvertTrivialIfToSelect, ForallOpIterArgsFolder
// output: func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: i1 {foldcheck.input = false}, %arg2: tensor<1x?x?xi32> {foldcheck.input = dense<1> : tensor<1x1x1xi32>}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<1x?x?xi32> {
// output:   return %arg2 : tensor<1x?x?xi32>
// output: }
func.func @f(%arg0: tensor<1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: i1 {foldcheck.input = false}, %arg2: tensor<1x?x?xi32> {foldcheck.input = dense<1> : tensor<1x1x1xi32>}, %arg3: index {foldcheck.input = 0 : index}) -> tensor<1x?x?xi32> {
  %0 = scf.forall (%arg4, %arg5) in (%arg3, 0) shared_outs(%arg6 = %arg0) -> (tensor<1x?x?xi32>) {
    scf.forall.in_parallel {
    }
  }
  %1 = scf.if %arg1 -> (tensor<1x?x?xi32>) {
    scf.yield %arg2 : tensor<1x?x?xi32>
  } else {
    scf.yield %0 : tensor<1x?x?xi32>
  }
  return %1 : tensor<1x?x?xi32>
}
