// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.remainder-int-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.remainder, i4 or i8 or i16 or i32 or i64 or unsigned operands and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.remainder (i32, i32) -> i32
// detail:   cause     the tool was killed by signal 8 (Floating point exception)
func.func @f() -> tensor<3x2x3xi32> {
  %0 = "stablehlo.constant"() <{value = dense<[[[-61, 5, 3], [6, 1, 3]], [[-9, 8, 13], [-7, 0, 11]], [[1, -26, -5], [-4, 1, -5]]]> : tensor<3x2x3xi32>}> : () -> tensor<3x2x3xi32>
  %1 = "stablehlo.constant"() <{value = dense<[[[60, -6, 5], [-17, 9, 0]], [[-60, 31, 12], [-2147483647, 80, -11]], [[-2147483647, 2, 0], [-3, 7, 1]]]> : tensor<3x2x3xi32>}> : () -> tensor<3x2x3xi32>
  %2 = "stablehlo.remainder"(%0, %1) : (tensor<3x2x3xi32>, tensor<3x2x3xi32>) -> tensor<3x2x3xi32>
  return %2 : tensor<3x2x3xi32>
}
