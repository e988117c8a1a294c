// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.minnumf-fastmath-invalid-ir
// cause: pattern:MinNumMaxNumFOpPattern
// condition: breaks down on arith.maxnumf or arith.minnumf and the fastmath flag
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.minnumf (f32, f32) -> f32
// detail:   cause     'spirv.GL.FMin' op operand #0 must be 16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16, but got '!spirv.array<1 x f32>'
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = arith.minnumf %arg0, %arg1 fastmath<nnan> : tensor<1xf32>
  return %0 : tensor<1xf32>
}
