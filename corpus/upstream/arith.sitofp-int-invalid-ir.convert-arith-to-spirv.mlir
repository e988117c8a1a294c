// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.sitofp-int-invalid-ir
// cause: pattern:TypeCastingOpPattern
// condition: breaks down on arith.bitcast or arith.sitofp or arith.uitofp and i8 or i16 or i32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.sitofp (i32) -> f32
// detail:   cause     'spirv.ConvertSToF' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got '!spirv.array<1 x i32>'
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xf32> {
  %0 = arith.sitofp %arg0 : tensor<1xi32> to tensor<1xf32>
  return %0 : tensor<1xf32>
}
