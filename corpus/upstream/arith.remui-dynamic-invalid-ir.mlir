// foldcheck-case: 1
// title: So does a value whose range is one number
// dialect: arith
// where: `maybeReplaceWithConstant`
// pipeline: int-range-optimizations
// signature: arith.remui-dynamic-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.remui (i1, i1) -> i1
// detail:   cause     a constant has the non-static type tensor<?xi1>
// detail:   pattern   MaterializeKnownConstantValues
func.func @f(%arg0: tensor<?xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %arg1: tensor<?xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<?xi1> {
  %0 = arith.remui %arg0, %arg1 : tensor<?xi1>
  return %0 : tensor<?xi1>
}
