// foldcheck-case: 1
// title: The conversion of an unsigned `abs` builds an unsigned `arith.constant`
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.abs-uint-invalid-ir
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.abs or tosa.bitwise_not or tosa.clz and unsigned operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.abs (ui32) -> ui32
// detail:   cause     'arith.constant' op integer return type must be signless
func.func @f(%arg0: tensor<1xui32> {foldcheck.input = dense<0> : tensor<1xui32>}) -> tensor<1xui32> {
  %0 = tosa.abs %arg0 : (tensor<1xui32>) -> tensor<1xui32>
  return %0 : tensor<1xui32>
}
