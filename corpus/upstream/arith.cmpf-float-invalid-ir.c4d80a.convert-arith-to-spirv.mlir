// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.cmpf-float-invalid-ir
// cause: pattern:CmpFOpNanNonePattern
// condition: breaks down on arith.cmpf and bf16 or f8E4M3FN or f8E5M2 or f16 or f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.cmpf (f32, f32) -> i1
// detail:   cause     'spirv.IsNan' op operand #0 must be 16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16, but got '!spirv.array<1 x f32>'
// detail:   pattern   CmpFOpNanNonePattern
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xi1> {
  %0 = arith.cmpf ord, %arg0, %arg1 : tensor<1xf32>
  return %0 : tensor<1xi1>
}
