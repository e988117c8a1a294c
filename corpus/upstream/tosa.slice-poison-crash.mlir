// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.slice-poison-crash
// verdict: crash
// scope: spec
// headline: crash on tosa.slice (f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1x1x1xf32> {
  %0 = ub.poison : tensor<2x1x1xf32>
  %1 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.const_shape  {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x1x1xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xf32>
  return %3 : tensor<1x1x1xf32>
}
