// foldcheck-case: 1
// title: `transpose` of a `reshape` of an unranked operand
// dialect: tosa
// where: `buildMappedToValue` for reshapes
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.reshape+tosa.transpose-dynamic-crash
// verdict: crash
// scope: dialect
// headline: crash on tosa.transpose (i32) -> i32
// detail:   ops       tosa.reshape, tosa.transpose
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1x1xi32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xi32>, !tosa.shape<2>) -> tensor<1x1xi32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<1x1xi32>) -> tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}
