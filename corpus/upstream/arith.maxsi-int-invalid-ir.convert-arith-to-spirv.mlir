// foldcheck-case: 1
// title: The lowering to SPIR-V does not check that an op takes the converted type
// dialect: arith
// where: `ElementwiseOpPattern`
// pipeline: convert-arith-to-spirv
// signature: arith.maxsi-int-invalid-ir
// cause: pattern:ElementwiseOpPattern
// condition: breaks down on i8 or i16 or i32 or index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.maxsi (i32, i32) -> i32
// detail:   cause     'spirv.GL.SMax' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got '!spirv.array<1 x i32>'
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %0 = arith.maxsi %arg0, %arg1 : tensor<i32>
  return %0 : tensor<i32>
}
