// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: arith.extui+arith.remui-dynamic-invalid-ir
// cause: pattern:MaterializeKnownConstantValues
// condition: breaks down on arith.extui, arith.remui and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.remui (i32, i32) -> i32
// detail:   ops       arith.extui, arith.remui
// detail:   cause     a constant has the non-static type tensor<?x1xi32>
func.func @f(%arg0: tensor<?x1xi1> {foldcheck.input = dense<true> : tensor<1x1xi1>}, %arg1: tensor<?x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x1xi32> {
  %0 = arith.extui %arg0 : tensor<?x1xi1> to tensor<?x1xi32>
  %1 = arith.remui %arg1, %0 : tensor<?x1xi32>
  return %1 : tensor<?x1xi32>
}
