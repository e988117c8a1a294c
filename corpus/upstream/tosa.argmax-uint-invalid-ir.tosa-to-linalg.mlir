// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-uint-invalid-ir
// cause: pattern:ArgMaxConverter
// condition: breaks down on tosa.argmax and unsigned operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.argmax (ui32) -> i32
// detail:   cause     'arith.constant' op integer return type must be signless
func.func @f(%arg0: tensor<2xui32> {foldcheck.input = dense<0> : tensor<2xui32>}) -> tensor<i32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<2xui32>) -> tensor<i32>
  return %0 : tensor<i32>
}
