// foldcheck-case: 1
// title: The emulation of a float format extends an unranked tensor
// dialect: arith
// where: `EmulateFloatPattern`
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.negf-dynamic-invalid-ir
// cause: pattern:EmulateFloatPattern
// condition: breaks down on arith.negf and an unranked tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.negf (bf16) -> bf16
// detail:   cause     'arith.extf' op failed to verify that input and output have the same tensor dimensions
func.func @f(%arg0: tensor<*xbf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xbf16>}) -> tensor<*xbf16> {
  %0 = arith.negf %arg0 : tensor<*xbf16>
  return %0 : tensor<*xbf16>
}
