// foldcheck-case: 1
// title: The conversion of a shifted `mul` ignores a wider result
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.mul-int-invalid-ir
// cause: pattern:PointwiseConverter
// condition: breaks down on tosa.mul, i1 or integer or unsigned operands and a wider result
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.mul (i32, i32) -> i64
// detail:   cause     'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('i64')
// detail:   pattern   PointwiseConverter<mlir::tosa::MulOp>
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i64> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg1, %arg0, %0 : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i64>
  return %1 : tensor<i64>
}
