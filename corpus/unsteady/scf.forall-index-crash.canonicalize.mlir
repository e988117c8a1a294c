// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: scf.forall-index-crash
// cause: pattern:ForallOpControlOperandsFolder
// condition: breaks down on scf.forall and index operands
// verdict: crash
// scope: spec
// headline: crash on scf.forall (index, index, f16) -> f16
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:ForallOpControlOperandsFolder
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> tensor<2x2xf16> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %cst = arith.constant dense<[[2.000000e+00, 1.000000e+00], [1.000000e+00, 0.000000e+00]]> : tensor<2x2xf16>
  %0 = scf.forall (%arg1, %arg2) = (0, %arg0) to (0, 0) step (0, %c-9223372036854775808) shared_outs(%arg3 = %cst) -> (tensor<2x2xf16>) {
    scf.forall.in_parallel {
    }
  }
  return %0 : tensor<2x2xf16>
}
