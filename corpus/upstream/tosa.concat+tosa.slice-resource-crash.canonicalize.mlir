// foldcheck-case: 1
// pipeline: canonicalize
// signature: tosa.concat+tosa.slice-resource-crash
// cause: pattern:ConcatSliceOptimization
// condition: breaks down on tosa.concat, tosa.slice and a resource
// verdict: crash
// scope: dialect
// headline: crash on tosa.slice (i32) -> i32
// detail:   ops       tosa.concat, tosa.slice
// detail:   cause     the subject was killed by signal 5 (Trace/breakpoint trap): ElementsAttr does not provide iteration facilities for type `mlir::Attribute`, see attribute: dense_resource<blob_6> : tensor<2xi32>
// detail:   during    fold:tosa.slice
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob_6> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.const_shape  {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.concat %arg0, %0, %arg0 {axis = 0 : i32} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<6xi32>
  %4 = tosa.slice %3, %1, %2 : (tensor<6xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %4 : tensor<1xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_6: "0x080000000000000000000000"
    }
  }
#-}
