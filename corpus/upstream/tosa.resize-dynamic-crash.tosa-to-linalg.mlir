// foldcheck-case: 1
// title: Conversions to linalg of an unranked tensor
// dialect: tosa
// where: `GenericResizeConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-dynamic-crash
// cause: pattern:GenericResizeConverter
// condition: breaks down on tosa.resize and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.resize (i8) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1x1x1xi8> {foldcheck.input = dense<0> : tensor<1x1x1x1xi8>}) -> tensor<*xi32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xi32>
  return %2 : tensor<*xi32>
}
