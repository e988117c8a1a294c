// foldcheck-case: 1
// title: The conversion of an unsigned `concat` keeps the unsigned result type
// dialect: tosa
// where: `ConcatConverter`
// pipeline: tosa-to-tensor
// signature: tosa.concat-uint-invalid-ir
// cause: pattern:ConcatConverter
// condition: breaks down on tosa.concat and unsigned operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.concat (ui16, ui16, ui16) -> ui16
// detail:   cause     expected element type to be 'ui16'
func.func @f(%arg0: tensor<1xui16> {foldcheck.input = dense<0> : tensor<1xui16>}, %arg1: tensor<1xui16> {foldcheck.input = dense<0> : tensor<1xui16>}, %arg2: tensor<1xui16> {foldcheck.input = dense<0> : tensor<1xui16>}) -> tensor<3xui16> {
  %0 = tosa.concat %arg0, %arg1, %arg2 {axis = 0 : i32} : (tensor<1xui16>, tensor<1xui16>, tensor<1xui16>) -> tensor<3xui16>
  return %0 : tensor<3xui16>
}
