// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose+tosa.greater_equal+tosa.transpose-dynamic-invalid-ir
// cause: pass:tosa-reduce-transposes
// condition: breaks down on tosa.equal or tosa.greater or tosa.greater_equal, tosa.transpose, tosa.transpose and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (i1) -> i1
// detail:   ops       tosa.transpose, tosa.greater_equal, tosa.transpose
// detail:   cause     'tosa.greater_equal' op result type '1x2' not broadcast compatible with broadcasted operands's shapes '1x1'
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x2xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xi32>) -> tensor<2x1xi32>
  %2 = tosa.greater_equal %1, %0 : (tensor<2x1xi32>, tensor<1x1xi32>) -> tensor<2x1xi1>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<2x1xi1>) -> tensor<1x2xi1>
  return %3 : tensor<1x2xi1>
}
