// foldcheck-case: 1
// pipeline: tosa-to-scf
// signature: tosa.while_loop-int-invalid-ir
// cause: pattern:WhileOpConverter
// condition: breaks down on tosa.while_loop
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.while_loop (i32, i1) -> i32, i1
// detail:   cause     'tensor.extract' op incorrect number of indices for extract_element
// detail:   pattern   WhileOpConverter
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}, %arg2: tensor<1xi1> {foldcheck.input = dense<false> : tensor<1xi1>}) -> tensor<1xi32> {
  %0:2 = tosa.while_loop (%arg3 = %arg0, %arg4 = %arg1) : (tensor<1xi32>, tensor<1xi1>) -> (tensor<1xi32>, tensor<1xi1>) {
    tosa.yield %arg4 : tensor<1xi1>
  } do {
  ^bb0(%arg3: tensor<1xi32>, %arg4: tensor<1xi1>):
    tosa.yield %arg3, %arg2 : tensor<1xi32>, tensor<1xi1>
  }
  return %0#0 : tensor<1xi32>
}
