// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.divide-int-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.divide, i4 or i8 or i16 or i32 or i64 or unsigned operands and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.divide (i32, i32) -> i32
// detail:   cause     the tool was killed by signal 8 (Floating point exception)
func.func @f() -> tensor<3x2x3xi32> {
  %0 = "stablehlo.constant"() <{value = dense<[[[-2147483647, 23, 2147483647], [-2147483648, -2147483647, 480515115]], [[31, -1383897523, -7], [16777216, 256, -3445]], [[-2147483647, -2147483645, 13343678], [-3366558, -1, -13]]]> : tensor<3x2x3xi32>}> : () -> tensor<3x2x3xi32>
  %1 = "stablehlo.constant"() <{value = dense<[[[29, 22, 34], [2147483647, 19679486, 480515117]], [[2147483614, -1383897524, -613566755], [-29701686, 1152, -224]], [[-2147483647, 1073741835, -13343678], [0, 0, -2147483635]]]> : tensor<3x2x3xi32>}> : () -> tensor<3x2x3xi32>
  %2 = "stablehlo.divide"(%0, %1) : (tensor<3x2x3xi32>, tensor<3x2x3xi32>) -> tensor<3x2x3xi32>
  return %2 : tensor<3x2x3xi32>
}
