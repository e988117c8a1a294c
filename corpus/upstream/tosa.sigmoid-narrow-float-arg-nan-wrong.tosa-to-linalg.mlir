// foldcheck-case: 1
// title: The conversion of `sigmoid` overflows to NaN in a format without infinity
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.sigmoid-narrow-float-arg-nan-wrong
// cause: pattern:PointwiseConverter
// condition: needs tosa.sigmoid and f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2FNUZ operands
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.sigmoid (f8E5M2FNUZ) -> f8E5M2FNUZ
// detail:   inputs    %arg0 = [-12.0]
// detail:   operands  [0]: -12.0
// detail:   expected  8e-06 (0x01)   TOSA 1.0 SIGMOID (2.4.3): the relative error is at most 2 (1 + |x|) epsilon
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   PointwiseConverter<mlir::tosa::SigmoidOp>
func.func @f(%arg0: tensor<1xf8E5M2FNUZ> {foldcheck.input = dense<-1.200000e+01> : tensor<1xf8E5M2FNUZ>}) -> tensor<1xf8E5M2FNUZ> {
  %0 = tosa.sigmoid %arg0 : (tensor<1xf8E5M2FNUZ>) -> tensor<1xf8E5M2FNUZ>
  return %0 : tensor<1xf8E5M2FNUZ>
}
