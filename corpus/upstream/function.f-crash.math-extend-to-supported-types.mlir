// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// unregistered: true
// signature: function.f-crash
// cause: pass:math-extend-to-supported-types
// condition: breaks down on constants alone
// verdict: crash
// scope: spec
// headline: crash on @f
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1xf16> {
  %0 = "ttir.constant"() {value = dense<0.000000e+00> : tensor<1xf16>} : () -> tensor<1xf16>
  return %0 : tensor<1xf16>
}
