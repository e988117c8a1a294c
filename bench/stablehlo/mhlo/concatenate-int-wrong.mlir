// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.concatenate-int-wrong
// cause: pass:hlo-legalize-to-stablehlo
// condition: needs stablehlo.concatenate, float or i8 or i16 or i32 or i64 or unsigned operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.concatenate (i32, i32) -> i32
// detail:   operands  [3]: [0, 0, 0], [0, 0, 0]
// detail:   expected  0 (0x00000000)   StableHLO concatenate: results are exact
// detail:   folded    -1197544512 (0xB89EEBC0)   3 of 6 elements differ
// output: module @case224 {
// output:   func.func @f() -> tensor<6xi32> {
// output:     %0 = "stablehlo.constant"() <{value = dense<[0, 0, 0, -1197544512, 22036, 8]> : tensor<6xi32>}> : () -> tensor<6xi32>
// output:     return %0 : tensor<6xi32>
// output:   }
// output: }
func.func @f() -> tensor<6xi32> {
  %0 = "stablehlo.constant"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
  %1 = "stablehlo.constant"() <{value = dense_resource<blob_378> : tensor<3xi32>}> : () -> tensor<3xi32>
  %2 = "stablehlo.concatenate"(%0, %1) <{dimension = 0 : i64}> : (tensor<3xi32>, tensor<3xi32>) -> tensor<6xi32>
  return %2 : tensor<6xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_378: "0x08000000000000000000000000000000"
    }
  }
#-}
