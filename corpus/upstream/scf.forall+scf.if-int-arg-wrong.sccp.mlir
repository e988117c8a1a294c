// foldcheck-case: 1
// title: `sccp` leaves the result of a `forall` out when it joins values
// dialect: scf
// where: The pass
// pipeline: sccp
// signature: scf.forall+scf.if-int-arg-wrong
// cause: pass:sccp
// condition: needs scf.forall and scf.if
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.if (i1) -> i32
// detail:   ops       scf.forall, scf.if
// detail:   inputs    %arg0 = true, %arg1 = [0]
// detail:   operands  [0]: true
// detail:   expected  0 (0x00000000)   MLIR scf.if: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// output: func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
// output:   %cst = arith.constant dense<1> : tensor<1xi32>
// output:   %0 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg1) -> (tensor<1xi32>) {
// output:     scf.forall.in_parallel {
// output:     }
// output:   }
// output:   return %cst : tensor<1xi32>
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %0 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg1) -> (tensor<1xi32>) {
    scf.forall.in_parallel {
    }
  }
  %1 = scf.if %arg0 -> (tensor<1xi32>) {
    scf.yield %0 : tensor<1xi32>
  } else {
    scf.yield %cst : tensor<1xi32>
  }
  return %1 : tensor<1xi32>
}
