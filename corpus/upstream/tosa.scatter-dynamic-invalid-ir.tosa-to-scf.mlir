// foldcheck-case: 1
// pipeline: tosa-to-scf
// signature: tosa.scatter-dynamic-invalid-ir
// cause: pattern:ScatterOpConverter
// condition: breaks down on tosa.scatter and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.scatter (i64, i32, i64) -> i64
// detail:   cause     'tensor.extract' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xi32>'
func.func @f(%arg0: tensor<1x1x1xi64> {foldcheck.input = dense<0> : tensor<1x1x1xi64>}, %arg1: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}, %arg2: tensor<1x1x1xi64> {foldcheck.input = dense<0> : tensor<1x1x1xi64>}) -> tensor<1x1x1xi64> {
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<1x1x1xi64>, tensor<*xi32>, tensor<1x1x1xi64>) -> tensor<1x1x1xi64>
  return %0 : tensor<1x1x1xi64>
}
