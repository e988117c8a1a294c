// foldcheck-case: 1
// title: `cast` of a resource
// dialect: tosa
// where: `CastOp::fold`
// pipeline: canonicalize
// signature: tosa.cast-resource-crash
// verdict: crash
// scope: spec
// headline: crash on tosa.cast (i32) -> i1
// detail:   cause     the subject was killed by signal 5 (Trace/breakpoint trap): ElementsAttr does not provide iteration facilities for type `llvm::APInt`, see attribute: dense_resource<blob_2> : tensor<i32>
func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense_resource<blob_2> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.cast %0 : (tensor<i32>) -> tensor<i1>
  return %1 : tensor<i1>
}

{-#
  dialect_resources: {
    builtin: {
      blob_2: "0x0800000000000000"
    }
  }
#-}
