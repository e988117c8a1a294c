// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.xori-int-invalid-ir
// cause: pattern:XOrIOpLogicalPattern
// condition: breaks down on arith.xori and i8 or i16 or i32 or index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.xori (i32, i32) -> i32
// detail:   cause     'spirv.BitwiseXor' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got '!spirv.array<1 x i32>'
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi32> {
  %0 = arith.xori %arg0, %arg1 : tensor<1xi32>
  return %0 : tensor<1xi32>
}
