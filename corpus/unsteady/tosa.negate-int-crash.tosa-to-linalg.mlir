// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.negate-int-crash
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.negate
// verdict: crash
// scope: spec
// headline: crash on tosa.negate (i16) -> i16
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<i16> {foldcheck.input = dense<-8191> : tensor<i16>}, %arg1: tensor<1xi16> {foldcheck.input = dense<0> : tensor<1xi16>}, %arg2: tensor<1xi16> {foldcheck.input = dense<0> : tensor<1xi16>}) -> tensor<i16> {
  %0 = tosa.negate %arg0, %arg1, %arg2 : (tensor<i16>, tensor<1xi16>, tensor<1xi16>) -> tensor<i16>
  return %0 : tensor<i16>
}
