// foldcheck-case: 1
// unsteady: true
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.maxnumf-dynamic-invalid-ir
// cause: pass:arith-emulate-unsupported-floats
// condition: breaks down on an unranked tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.maxnumf (bf16, bf16) -> bf16
// detail:   cause     'arith.extf' op failed to verify that input and output have the same tensor dimensions
func.func @f(%arg0: tensor<*xbf16> {foldcheck.input = dense<> : tensor<0x2x2x2x2xbf16>}, %arg1: tensor<*xbf16> {foldcheck.input = dense<> : tensor<0x2x2x2x2xbf16>}) -> tensor<*xbf16> {
  %0 = arith.maxnumf %arg0, %arg1 : tensor<*xbf16>
  return %0 : tensor<*xbf16>
}
