// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// signature: math.ceil-dynamic-invalid-ir
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: breaks down on an unranked tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.ceil (f16) -> f16
// detail:   cause     'arith.extf' op failed to verify that input and output have the same tensor dimensions
func.func @f(%arg0: tensor<*xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<*xf16> {
  %0 = math.ceil %arg0 : tensor<*xf16>
  return %0 : tensor<*xf16>
}
