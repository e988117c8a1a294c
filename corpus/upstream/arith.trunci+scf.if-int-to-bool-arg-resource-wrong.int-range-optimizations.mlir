// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: arith.trunci+scf.if-int-to-bool-arg-resource-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs arith.trunci, scf.if, integer operands and a resource
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.if (i1) -> i1
// detail:   ops       arith.trunci, scf.if
// detail:   inputs    %arg0 = true
// detail:   operands  [0, 0]: true
// detail:   expected  true (0x1)   MLIR scf.if: results are exact
// detail:   folded    false (0x0)   4 of 4 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: i1 {foldcheck.input = true}) -> tensor<1x4xi1> {
// output:   %cst = arith.constant dense<false> : tensor<1x4xi1>
// output:   return %cst : tensor<1x4xi1>
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}) -> tensor<1x4xi1> {
  %cst = arith.constant dense_resource<blob_19> : tensor<1x4xi32>
  %0 = scf.if %arg0 -> (tensor<1x4xi1>) {
    %1 = arith.trunci %cst : tensor<1x4xi32> to tensor<1x4xi1>
    scf.yield %1 : tensor<1x4xi1>
  } else {
    %cst_0 = arith.constant dense<false> : tensor<1x4xi1>
    scf.yield %cst_0 : tensor<1x4xi1>
  }
  return %0 : tensor<1x4xi1>
}

{-#
  dialect_resources: {
    builtin: {
      blob_19: "0x0800000001000000010000000100000001000000"
    }
  }
#-}
