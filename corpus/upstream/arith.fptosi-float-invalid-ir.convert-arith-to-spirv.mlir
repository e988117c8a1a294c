// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.fptosi-float-invalid-ir
// cause: pattern:TypeCastingOpPattern
// condition: breaks down on arith.bitcast or arith.fptosi or arith.fptoui and bf16 or f16 or f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.fptosi (f32) -> i32
// detail:   cause     'spirv.ConvertFToS' op operand #0 must be 16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values, but got '!spirv.array<1 x f32>'
func.func @f(%arg0: tensor<f32> {foldcheck.input = dense<0.000000e+00> : tensor<f32>}) -> tensor<i32> {
  %0 = arith.fptosi %arg0 : tensor<f32> to tensor<i32>
  return %0 : tensor<i32>
}
