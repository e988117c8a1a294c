// foldcheck-case: 1
// pipeline: canonicalize
// MLIR folds maxnumf of a signalling NaN to a NaN, which is permitted, and the
// next op turns that into a difference that no freedom of its own explains.
func.func @f(%x: tensor<3xf16> {foldcheck.input = dense<0.0> : tensor<3xf16>}) -> tensor<3xf16> {
  %nan = arith.constant dense<0x7D43> : tensor<3xf16>
  %zero = arith.constant dense<0.0> : tensor<3xf16>
  %most = arith.maxnumf %nan, %zero : tensor<3xf16>
  %r = tosa.minimum %most, %x : (tensor<3xf16>, tensor<3xf16>) -> tensor<3xf16>
  return %r : tensor<3xf16>
}
