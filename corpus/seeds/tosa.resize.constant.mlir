// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.resize.constant
func.func @f() -> tensor<1x1x2x1xbf16> {
  %cst = arith.constant dense<-3.389530e+38> : tensor<1x2x5x1xbf16>
  %0 = tosa.const_shape  {values = dense<[2, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<-2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %cst, %0, %1, %2 {mode = BILINEAR} : (tensor<1x2x5x1xbf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x2x1xbf16>
  return %3 : tensor<1x1x2x1xbf16>
}
