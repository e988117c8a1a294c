// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.concatenate-empty-poison-crash
// cause: fold:mhlo.concatenate
// condition: breaks down on mhlo.constant, a poison constant and an empty tensor
// verdict: crash
// scope: spec
// headline: crash on stablehlo.concatenate (i32, i32) -> i32
// detail:   cause     the tool was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<1xi32> {
  %0 = ub.poison : tensor<1xi32>
  %1 = "stablehlo.constant"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
  %2 = "stablehlo.concatenate"(%0, %1) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<0xi32>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
