// foldcheck-case: 1
// title: `reduce_max` and `reduce_min` compare unsigned values as signed
// dialect: tosa
// where: `ReduceMaxOp::calcOneElement` and its twin
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.reduce_max-uint-wrong
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.reduce_max (ui16) -> ui16
// detail:   operands  [0]: [0, 65418]
// detail:   expected  65418 (0xFF8A)   TOSA 1.0 REDUCE_MAX (2.9.3): integer results are exact
// detail:   folded    0 (0x0000)   1 of 1 elements differ
// detail:   pattern   ReduceConstantOptimization<mlir::tosa::ReduceMaxOp>
// output: func.func @f() -> tensor<1xui16> {
// output:   %0 = "tosa.const"() <{values = dense<0> : tensor<1xui16>}> : () -> tensor<1xui16>
// output:   return %0 : tensor<1xui16>
// output: }
func.func @f() -> tensor<1xui16> {
  %0 = "tosa.const"() <{values = dense<[0, 65418]> : tensor<2xui16>}> : () -> tensor<2xui16>
  %1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2xui16>) -> tensor<1xui16>
  return %1 : tensor<1xui16>
}
