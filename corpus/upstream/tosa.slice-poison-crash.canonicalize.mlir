// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.slice-poison-crash
// cause: fold:tosa.slice
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on tosa.slice (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1x1x1x1x1x1xi32> {
  %0 = ub.poison : tensor<1x1x2x1x1x1xi32>
  %1 = tosa.const_shape  {values = dense<0> : tensor<6xindex>} : () -> !tosa.shape<6>
  %2 = tosa.const_shape  {values = dense<1> : tensor<6xindex>} : () -> !tosa.shape<6>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x1x2x1x1x1xi32>, !tosa.shape<6>, !tosa.shape<6>) -> tensor<1x1x1x1x1x1xi32>
  return %3 : tensor<1x1x1x1x1x1xi32>
}
