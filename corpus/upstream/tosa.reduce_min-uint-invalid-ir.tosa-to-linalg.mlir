// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_min-uint-invalid-ir
// cause: pattern:ReduceConverter
// condition: breaks down on tosa.reduce_max or tosa.reduce_min or tosa.reduce_product or tosa.reduce_sum and unsigned operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reduce_min (ui8) -> ui8
// detail:   cause     'arith.constant' op integer return type must be signless
func.func @f(%arg0: tensor<2xui8> {foldcheck.input = dense<0> : tensor<2xui8>}) -> tensor<1xui8> {
  %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %0 : tensor<1xui8>
}
