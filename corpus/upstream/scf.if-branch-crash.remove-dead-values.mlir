// foldcheck-case: 1
// pipeline: remove-dead-values
// signature: scf.if-branch-crash
// cause: pass:remove-dead-values
// condition: breaks down on scf.if and a branch
// verdict: crash
// scope: spec
// headline: crash on scf.if (i1) -> f16
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ConditionPropagation
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}, %arg2: tensor<3x3x2xf16> {foldcheck.input = dense<0.000000e+00> : tensor<3x3x2xf16>}) -> tensor<3x3x2xf16> {
  %false = arith.constant false
  cf.cond_br %false, ^bb1, ^bb2(%arg1 : i1)
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg0 : i1)
^bb2(%0: i1):  // 2 preds: ^bb0, ^bb1
  %1 = scf.if %0 -> (tensor<3x3x2xf16>) {
    scf.yield %arg2 : tensor<3x3x2xf16>
  } else {
    scf.yield %arg2 : tensor<3x3x2xf16>
  }
  return %1 : tensor<3x3x2xf16>
}
