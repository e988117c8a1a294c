// foldcheck-case: 1
// title: The conversion of `cond_if` reads a condition of rank 1 without an index
// dialect: tosa
// where: `IfOpConverter`
// pipeline: tosa-to-scf
// signature: tosa.cond_if-bool-invalid-ir
// cause: pattern:IfOpConverter
// condition: breaks down on tosa.cond_if and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.cond_if (i1, i1, i1) -> i1
// detail:   cause     'tensor.extract' op incorrect number of indices for extract_element
func.func @f(%arg0: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %arg1: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<1xi1> {
  %0 = tosa.cond_if %arg0 (%arg2 = %arg1, %arg3 = %arg1) : tensor<1xi1> (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1> {
  ^bb0(%arg2: tensor<1xi1>, %arg3: tensor<1xi1>):
    tosa.yield %arg3 : tensor<1xi1>
  } else {
  ^bb0(%arg2: tensor<1xi1>, %arg3: tensor<1xi1>):
    tosa.yield %arg2 : tensor<1xi1>
  }
  return %0 : tensor<1xi1>
}
