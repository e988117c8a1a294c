// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.convert-float-to-int-wrong
// cause: pass:hlo-legalize-to-stablehlo
// condition: needs stablehlo.convert, float or i4 or i8 or i16 or i64 or unsigned operands, an integer result and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of stablehlo.convert (f32) -> i32
// detail:   operands  [0, 0]: 1.0
// detail:   expected  1 (0x00000001)   StableHLO convert: results are exact, but a value that the type lacks is implementation-defined: one in its range may round either way
// detail:   folded    0 (0x00000000)   8 of 8 elements differ
// output: module @case202 {
// output:   func.func @f() -> tensor<4x2xi32> {
// output:     %0 = "stablehlo.constant"() <{value = dense<0> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
// output:     return %0 : tensor<4x2xi32>
// output:   }
// output: }
func.func @f() -> tensor<4x2xi32> {
  %0 = "stablehlo.constant"() <{value = dense_resource<blob_284> : tensor<4x2xf32>}> : () -> tensor<4x2xf32>
  %1 = "stablehlo.convert"(%0) : (tensor<4x2xf32>) -> tensor<4x2xi32>
  return %1 : tensor<4x2xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_284: "0x080000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}
