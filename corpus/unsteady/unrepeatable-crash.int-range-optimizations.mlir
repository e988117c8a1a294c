// foldcheck-case: 1
// unsteady: true
// pipeline: int-range-optimizations
// signature: unrepeatable-crash
// cause: pass:int-range-optimizations
// condition: breaks down on an empty tensor
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// foldcheck-case: 1
// pipeline: int-range-optimizations
func.func @f() -> tensor<0xindex> {
  %cst = arith.constant dense<> : tensor<0xindex>
  return %cst : tensor<0xindex>
}
