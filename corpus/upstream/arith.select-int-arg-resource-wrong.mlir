// foldcheck-case: 1
// title: A resource constant is left out when ranges join
// dialect: arith
// where: `SelectOp::inferResultRangesFromOptional`
// pipeline: int-range-optimizations
// signature: arith.select-int-arg-resource-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.select (i1, i32, i32) -> i32
// detail:   inputs    %arg0 = [true]
// detail:   operands  [0]: true, 0, 1
// detail:   expected  0 (0x00000000)   MLIR arith.select: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<1xi32> {
// output:   %cst = arith.constant dense<1> : tensor<1xi32>
// output:   return %cst : tensor<1xi32>
// output: }
func.func @f(%arg0: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<1xi32> {
  %cst = arith.constant dense_resource<blob_13> : tensor<1xi32>
  %cst_0 = arith.constant dense<1> : tensor<1xi32>
  %0 = arith.select %arg0, %cst, %cst_0 : tensor<1xi1>, tensor<1xi32>
  return %0 : tensor<1xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_13: "0x0800000000000000"
    }
  }
#-}
