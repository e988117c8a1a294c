// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.bitcast-float-invalid-ir
// cause: pattern:TypeCastingOpPattern
// condition: breaks down on arith.bitcast or arith.fptosi or arith.fptoui, bf16 or f16 operands and an integer result
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.bitcast (f16) -> i16
// detail:   cause     'spirv.Bitcast' op operand #0 must be 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or bool or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V pointer type, but got '!spirv.array<1 x f32>'
func.func @f(%arg0: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1xi16> {
  %0 = arith.bitcast %arg0 : tensor<1xf16> to tensor<1xi16>
  return %0 : tensor<1xi16>
}
