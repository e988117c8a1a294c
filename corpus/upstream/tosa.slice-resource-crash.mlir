// foldcheck-case: 1
// title: `slice` of a resource or of poison
// dialect: tosa
// where: `SliceOp::fold`
// pipeline: canonicalize
// signature: tosa.slice-resource-crash
// verdict: crash
// scope: spec
// headline: crash on tosa.slice (i32) -> i32
// detail:   cause     the subject was killed by signal 5 (Trace/breakpoint trap): ElementsAttr does not provide iteration facilities for type `mlir::Attribute`, see attribute: dense_resource<blob_9> : tensor<2xi32>
func.func @f() -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob_9> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.slice %0, %1, %2 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %3 : tensor<1xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_9: "0x080000000000000000000000"
    }
  }
#-}
