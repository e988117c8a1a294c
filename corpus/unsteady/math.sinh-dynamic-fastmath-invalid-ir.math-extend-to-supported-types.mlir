// foldcheck-case: 1
// unsteady: true
// pipeline: math-extend-to-supported-types
// signature: math.sinh-dynamic-fastmath-invalid-ir
// cause: pass:math-extend-to-supported-types
// condition: breaks down on an unranked tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.sinh (f6E3M2FN) -> f6E3M2FN
// detail:   cause     'arith.extf' op failed to verify that input and output have the same tensor dimensions
func.func @f(%arg0: tensor<*xf6E3M2FN> {foldcheck.input = dense<> : tensor<0xf6E3M2FN>}) -> tensor<*xf6E3M2FN> {
  %0 = math.sinh %arg0 fastmath<nnan,afn> : tensor<*xf6E3M2FN>
  return %0 : tensor<*xf6E3M2FN>
}
