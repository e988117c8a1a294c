// foldcheck-case: 1
// unsteady: true
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: unrepeatable-crash
// cause: pass:arith-int-range-narrowing
// condition: breaks down on an empty tensor
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// foldcheck-case: 1
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
func.func @f() -> tensor<2x0xi4> {
  %cst = arith.constant dense<> : tensor<2x0xi4>
  %cst_0 = arith.constant dense<> : tensor<2x0xi4>
  %0 = arith.shrsi %cst, %cst_0 : tensor<2x0xi4>
  return %0 : tensor<2x0xi4>
}
