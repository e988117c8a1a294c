// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.table-dynamic-invalid-ir
// cause: pattern:TableConverter
// condition: breaks down on tosa.table and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.table (i8) -> i8
// detail:   cause     'tensor.empty' op incorrect number of dynamic sizes, has 0, expected 1
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<?xi8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<256xi8>}> : () -> tensor<256xi8>
  %1 = tosa.table %arg0, %0 : (tensor<1xi8>, tensor<256xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
