// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: arith.muli-dynamic-overflow-invalid-ir
// cause: pattern:MaterializeKnownConstantValues
// condition: breaks down on arith.muli or arith.remui, a dynamic size and the overflow flag
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.muli (i1, i1) -> i1
// detail:   cause     a constant has the non-static type tensor<?xi1>
func.func @f(%arg0: tensor<?xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %arg1: tensor<?xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<?xi1> {
  %0 = arith.muli %arg0, %arg1 overflow<nsw> : tensor<?xi1>
  return %0 : tensor<?xi1>
}
