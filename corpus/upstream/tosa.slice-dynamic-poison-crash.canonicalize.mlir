// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.slice-dynamic-poison-crash
// cause: fold:tosa.slice
// condition: breaks down on a dynamic size and a poison constant
// verdict: crash
// scope: dialect
// headline: crash on tosa.slice (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<?xi32> {
  %0 = ub.poison : tensor<1xi32>
  %1 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<1xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi32>
  return %3 : tensor<?xi32>
}
