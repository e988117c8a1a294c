// foldcheck-case: 1
// pipeline: stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo
// unregistered: true
// signature: stablehlo.clamp-int-crash
// cause: fold:mhlo.clamp
// condition: breaks down on mhlo.constant, mhlo.constant, mhlo.constant and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.clamp (i32, i32, i32) -> i32
// detail:   cause     the tool was killed by signal 11 (Segmentation fault): ElementsAttr does not provide iteration facilities for type `mlir::Attribute`, see attribute: dense_resource<blob_283> : tensor<i32>
func.func @f() -> tensor<2x1xi32> {
  %0 = "stablehlo.constant"() <{value = dense<[[1790535944], [2147483646]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %1 = "stablehlo.constant"() <{value = dense_resource<blob_283> : tensor<i32>}> : () -> tensor<i32>
  %2 = "stablehlo.constant"() <{value = dense<[[2], [-1]]> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %3 = "stablehlo.clamp"(%1, %0, %2) : (tensor<i32>, tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
  return %3 : tensor<2x1xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_283: "0x08000000FFFFFF7F"
    }
  }
#-}
