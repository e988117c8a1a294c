// foldcheck-case: 1
// title: Asking whether a division may be hoisted reads an element of an empty constant
// dialect: arith
// where: The pass
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+arith.divui-empty-crash
// cause: pass:loop-invariant-code-motion
// condition: breaks down on affine.parallel, arith.ceildivsi or arith.ceildivui or arith.divsi or arith.divui and an empty tensor
// verdict: crash
// scope: spec
// headline: crash on affine.parallel (index) -> i1
// detail:   ops       affine.parallel, arith.divui
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<0xi1> {foldcheck.input = dense<> : tensor<0xi1>}, %arg1: i1 {foldcheck.input = true}, %arg2: index {foldcheck.input = 0 : index}) -> i1 {
  %0 = affine.parallel (%arg3) = (-5) to (-(%arg2 + 3) + 5) step (2) reduce ("andi") -> (i1) {
    %cst = arith.constant dense<> : tensor<0xi1>
    %1 = arith.divui %arg0, %cst : tensor<0xi1>
    affine.yield %arg1 : i1
  }
  return %0 : i1
}
