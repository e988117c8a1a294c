// foldcheck-case: 1
// title: Extending to supported types crashes on an op of an unregistered dialect
// dialect: math
// where: The pass
// pipeline: math-extend-to-supported-types
// unregistered: true
// signature: ttir.typecast-float-crash
// cause: pass:math-extend-to-supported-types
// condition: breaks down on ttir.typecast
// verdict: crash
// scope: spec
// headline: crash on ttir.typecast (f16) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1x1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf16>}) -> tensor<1x1xf32> {
  %0 = "ttir.typecast"(%arg0) : (tensor<1x1xf16>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
