// foldcheck-case: 1
// title: The zero points of `negate` are transposed too
// dialect: tosa
// where: `collectFanIn`
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.negate+tosa.transpose-float-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.transpose (f32) -> f32
// detail:   ops       tosa.negate, tosa.transpose
// detail:   cause     'tosa.negate' op operand #1 must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values, but got 'tensor<94742381202800xf32>'
func.func @f() -> tensor<1x1xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.negate %0, %1, %1 : (tensor<1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<1x1xf32>) -> tensor<1x1xf32>
  return %3 : tensor<1x1xf32>
}
