// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.add-float-arg-zero-sign-wrong
// cause: pass:stablehlo-target-independent-optimization
// condition: needs stablehlo.add and float operands
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.add (f32, f32) -> f32
// detail:   inputs    %arg0 = [-0.0]
// detail:   operands  [0]: 0.0, -0.0
// detail:   expected  0.0 (0x00000000)   StableHLO add: results are exact, but integer overflow is implementation-defined
// detail:   folded    -0.0 (0x80000000)   1 of 1 elements differ
// output: module @case98 {
// output:   func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
// output:     return %arg0 : tensor<1xf32>
// output:   }
// output: }
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = "stablehlo.constant"() <{value = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "stablehlo.add"(%0, %arg0) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
