// foldcheck-case: 1
// title: `slice` with an unranked result
// dialect: tosa
// where: `SliceDynamicSizeCanonicalization`
// pipeline: canonicalize
// signature: tosa.slice-dynamic-crash
// verdict: crash
// scope: dialect
// headline: crash on tosa.slice (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<*xi32> {
  %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x1xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xi32>
  return %2 : tensor<*xi32>
}
