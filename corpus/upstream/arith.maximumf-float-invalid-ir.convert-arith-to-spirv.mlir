// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.maximumf-float-invalid-ir
// cause: pattern:MinimumMaximumFOpPattern
// condition: breaks down on arith.maximumf or arith.minimumf and f8E4M3FN or f8E5M2 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.maximumf (f8E5M2, f8E5M2) -> f8E5M2
// detail:   cause     'spirv.GL.FMax' op operand #0 must be 16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16, but got 'i32'
func.func @f(%arg0: vector<1xf8E5M2> {foldcheck.input = dense<0.000000e+00> : vector<1xf8E5M2>}, %arg1: vector<1xf8E5M2> {foldcheck.input = dense<0.000000e+00> : vector<1xf8E5M2>}) -> vector<1xf8E5M2> {
  %0 = arith.maximumf %arg1, %arg0 : vector<1xf8E5M2>
  return %0 : vector<1xf8E5M2>
}
