// foldcheck-case: 1
// title: The conversion of a cast compares with an infinity that the format lacks
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.cast-float-to-int-arg-wrong
// cause: pattern:PointwiseConverter
// condition: needs tosa.cast, f8E4M3FN operands and an integer result
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.cast (f8E4M3FN) -> i32
// detail:   inputs    %arg0 = [0.0]
// detail:   operands  [0]: 0.0
// detail:   expected  0 (0x00000000)   TOSA 1.0 CAST (2.13.1): floats round to nearest even, and saturate
// detail:   folded    -2147483648 (0x80000000)   1 of 1 elements differ
// detail:   pattern   PointwiseConverter<mlir::tosa::CastOp>
func.func @f(%arg0: tensor<1xf8E4M3FN> {foldcheck.input = dense<0.000000e+00> : tensor<1xf8E4M3FN>}) -> tensor<1xi32> {
  %0 = tosa.cast %arg0 : (tensor<1xf8E4M3FN>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
