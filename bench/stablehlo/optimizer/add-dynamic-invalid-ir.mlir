// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.add-dynamic-invalid-ir
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.add, a dynamic size and constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.add (f32, f32) -> f32
// detail:   cause     elements literal type must have static shape
func.func @f() -> tensor<3x2x?xf32> {
  %0 = "stablehlo.constant"() <{value = dense<[[[1.000000e+00], [4.40810382E-39]], [[-8.81620763E-39], [3.250000e+00]], [[-7.000000e+00], [2.000000e+00]]]> : tensor<3x2x1xf32>}> : () -> tensor<3x2x1xf32>
  %1 = "stablehlo.constant"() <{value = dense<1.500000e+00> : tensor<3x2x1xf32>}> : () -> tensor<3x2x1xf32>
  %2 = "stablehlo.add"(%0, %1) : (tensor<3x2x1xf32>, tensor<3x2x1xf32>) -> tensor<3x2x?xf32>
  return %2 : tensor<3x2x?xf32>
}
