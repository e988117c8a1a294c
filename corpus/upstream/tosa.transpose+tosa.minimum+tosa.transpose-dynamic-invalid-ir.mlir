// foldcheck-case: 1
// title: An unranked operand leaves a broadcast that does not verify
// dialect: tosa
// where: `buildMappedToValue` for transposes
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose+tosa.minimum+tosa.transpose-dynamic-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (f32) -> f32
// detail:   ops       tosa.transpose, tosa.minimum, tosa.transpose
// detail:   cause     'tosa.minimum' op result type '2x1' not broadcast compatible with broadcasted operands's shapes '1x1'
func.func @f(%arg0: tensor<*xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x1xf32>}) -> tensor<2x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<1x2xf32>
  %2 = tosa.minimum %1, %0 : (tensor<1x2xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<1x2xf32>) -> tensor<2x1xf32>
  return %3 : tensor<2x1xf32>
}
