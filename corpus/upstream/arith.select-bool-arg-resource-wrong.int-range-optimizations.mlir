// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: arith.select-bool-arg-resource-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs arith.select, i1 operands and a resource
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.select (i1, i1, i1) -> i1
// detail:   inputs    %arg0 = [true, true, true, true]
// detail:   operands  [0]: true, true, false
// detail:   expected  true (0x1)   MLIR arith.select: results are exact
// detail:   folded    false (0x0)   4 of 4 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: tensor<4xi1> {foldcheck.input = dense<true> : tensor<4xi1>}) -> tensor<4xi1> {
// output:   %cst = arith.constant dense<false> : tensor<4xi1>
// output:   return %cst : tensor<4xi1>
// output: }
func.func @f(%arg0: tensor<4xi1> {foldcheck.input = dense<true> : tensor<4xi1>}) -> tensor<4xi1> {
  %cst = arith.constant dense_resource<blobF31E915C05CEA3BB> : tensor<4xi1>
  %cst_0 = arith.constant dense<false> : tensor<4xi1>
  %0 = arith.select %arg0, %cst, %cst_0 : tensor<4xi1>, tensor<4xi1>
  return %0 : tensor<4xi1>
}

{-#
  dialect_resources: {
    builtin: {
      blobF31E915C05CEA3BB: "0x0800000001010101"
    }
  }
#-}
