// foldcheck-case: 1
// title: `mul` by zero drops NaN and infinity
// dialect: tosa
// where: `MulOp::fold`
// pipeline: canonicalize
// signature: tosa.mul-float-arg-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (f32, f32) -> f32
// detail:   inputs    %arg0 = inf
// detail:   operands  0.0, inf, shift 0
// detail:   expected  nan (any bits)   TOSA 1.0 MUL (2.5.14): results are within 0.5 ulp
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// output: func.func @f(%arg0: tensor<f32> {foldcheck.input = dense<0x7F800000> : tensor<f32>}) -> tensor<f32> {
// output:   %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
// output:   return %0 : tensor<f32>
// output: }
func.func @f(%arg0: tensor<f32> {foldcheck.input = dense<0x7F800000> : tensor<f32>}) -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %arg0, %1 : (tensor<f32>, tensor<f32>, tensor<1xi8>) -> tensor<f32>
  return %2 : tensor<f32>
}
