// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: tosa.sub-int-arg-dynamic-shape-wrong
// cause: fold:tosa.sub
// condition: needs a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.sub (i32, i32) -> i32
// detail:   inputs    %arg0 = [0]
// detail:   expected  shape [2]   TOSA 1.0 SUB (2.5.16): integer results are exact
// detail:   folded    shape [1]
// output: func.func @f(%arg0: tensor<?xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
// output:   return %arg0 : tensor<?xi32>
// output: }
func.func @f(%arg0: tensor<?xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.sub %arg0, %0 : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}
