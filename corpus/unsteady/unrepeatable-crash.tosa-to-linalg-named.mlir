// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg-named)
// signature: unrepeatable-crash
// cause: pattern:TransposeConverter
// condition: breaks down on a case like unrepeatable-crash
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
func.func @f(%arg0: tensor<*xf8E4M3FN> {foldcheck.input = dense<[[[1.562500e-02], [4.480000e+02]], [[1.250000e+00], [0x7F]], [[-2.000000e+01], [-3.750000e-01]], [[-8.000000e+00], [1.375000e+00]]]> : tensor<4x2x1xf8E4M3FN>}) -> tensor<*xf8E4M3FN> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 0, 1>} : (tensor<*xf8E4M3FN>) -> tensor<*xf8E4M3FN>
  return %0 : tensor<*xf8E4M3FN>
}
