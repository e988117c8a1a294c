// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.negate-int-crash
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.negate
// verdict: crash
// scope: spec
// headline: crash on tosa.negate (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.negate %arg0, %0, %arg1 : (tensor<i32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  return %1 : tensor<i32>
}
