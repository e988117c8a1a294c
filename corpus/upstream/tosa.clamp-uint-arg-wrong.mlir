// foldcheck-case: 1
// title: A `clamp` on ui64 is removed
// dialect: tosa
// where: `ClampIsNoOp`
// pipeline: canonicalize
// signature: tosa.clamp-uint-arg-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.clamp (ui64) -> ui64
// detail:   inputs    %arg0 = [1]
// detail:   operands  [0]: 1
// detail:   expected  0 (0x0000000000000000)   TOSA 1.0 CLAMP (2.4.1): integer results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   ClampIsNoOp
// output: func.func @f(%arg0: tensor<1xui64> {foldcheck.input = dense<1> : tensor<1xui64>}) -> tensor<1xui64> {
// output:   return %arg0 : tensor<1xui64>
// output: }
func.func @f(%arg0: tensor<1xui64> {foldcheck.input = dense<1> : tensor<1xui64>}) -> tensor<1xui64> {
  %0 = tosa.clamp %arg0 {max_val = 0 : ui64, min_val = 0 : ui64} : (tensor<1xui64>) -> tensor<1xui64>
  return %0 : tensor<1xui64>
}
