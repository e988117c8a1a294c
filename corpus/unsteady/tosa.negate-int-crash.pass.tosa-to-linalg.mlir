// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.negate-int-crash
// cause: pass:tosa-to-linalg
// condition: breaks down on tosa.negate and i1 or integer or unsigned operands
// verdict: crash
// scope: spec
// headline: crash on tosa.negate (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<261888> : tensor<1xi32>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.negate %arg0, %arg1, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}
