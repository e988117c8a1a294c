// foldcheck-case: 1
// unsteady: true
// pipeline: int-range-optimizations
// signature: scf.for-empty-invalid-ir
// cause: pattern:MaterializeKnownConstantValues
// condition: breaks down on scf.for and an empty tensor
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.for (index, index, index, i1, i1) -> i1, i1
// detail:   cause     a constant's data does not fit its type tensor<3x3x0xi1>
// detail:   pattern   MaterializeKnownConstantValues
func.func @f(%arg0: tensor<3x3x0xi1> {foldcheck.input = dense<> : tensor<3x3x0xi1>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> tensor<3x3x0xi1> {
  %c1 = arith.constant 1 : index
  %cst = arith.constant dense<> : tensor<3x3x0xi1>
  %0:2 = scf.for %arg3 = %arg1 to %arg2 step %c1 iter_args(%arg4 = %arg0, %arg5 = %cst) -> (tensor<3x3x0xi1>, tensor<3x3x0xi1>) {
    scf.yield %arg0, %arg5 : tensor<3x3x0xi1>, tensor<3x3x0xi1>
  }
  return %0#0 : tensor<3x3x0xi1>
}
