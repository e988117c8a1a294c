// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.uitofp-int-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.uitofp and i32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.uitofp (i32) -> f32
// detail:   cause     'arith.uitofp' op requires the same shape for all operands and results
// detail:   pattern   FunctionOpInterfaceSignatureConversion, ConvertUIToFP
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<f32> {
  %0 = arith.uitofp %arg0 : vector<i32> to vector<f32>
  return %0 : vector<f32>
}
