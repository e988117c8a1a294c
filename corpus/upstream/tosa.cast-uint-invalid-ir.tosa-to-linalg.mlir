// foldcheck-case: 1
// title: The conversion of a cast between signed and unsigned builds a `trunci` to the same width
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.cast-uint-invalid-ir
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.cast and ui8 operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.cast (ui8) -> i8
// detail:   cause     'arith.trunci' op operand type 'i8' and result type 'i8' are cast incompatible
func.func @f(%arg0: tensor<1xui8> {foldcheck.input = dense<0> : tensor<1xui8>}) -> tensor<1xi8> {
  %0 = tosa.cast %arg0 : (tensor<1xui8>) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}
