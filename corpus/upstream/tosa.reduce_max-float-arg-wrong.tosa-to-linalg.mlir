// foldcheck-case: 1
// title: The conversion of `reduce_max` starts from the least finite number
// dialect: tosa
// where: `ReduceConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_max-float-arg-wrong
// cause: pattern:ReduceConverter
// condition: needs tosa.reduce_max and bf16 or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.reduce_max (f32) -> f32
// detail:   inputs    %arg0 = [-inf, -inf]
// detail:   operands  [0]: [-inf, -inf]
// detail:   expected  -inf (0xFF800000)   TOSA 1.0 REDUCE_MAX (2.9.3): results are exact, but subnormals may be flushed and a zero may have either sign
// detail:   folded    -3.4028235e+38 (0xFF7FFFFF)   1 of 1 elements differ
// detail:   pattern   ReduceConverter<mlir::tosa::ReduceMaxOp>
func.func @f(%arg0: tensor<2xf32> {foldcheck.input = dense<0xFF800000> : tensor<2xf32>}) -> tensor<1xf32> {
  %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
