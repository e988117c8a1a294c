// foldcheck-case: 1
// title: Reductions of a resource
// dialect: tosa
// where: `ReduceConstantOptimization`
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.reduce_any-resource-crash
// verdict: crash
// scope: spec
// headline: crash on tosa.reduce_any (i1) -> i1
// detail:   cause     the subject was killed by signal 5 (Trace/breakpoint trap): ElementsAttr does not provide iteration facilities for type `llvm::APInt`, see attribute: dense_resource<blob5B5AAADA998EF5CB> : tensor<2x4xi1>
func.func @f() -> tensor<2x1xi1> {
  %0 = "tosa.const"() <{values = dense_resource<blob5B5AAADA998EF5CB> : tensor<2x4xi1>}> : () -> tensor<2x4xi1>
  %1 = tosa.reduce_any %0 {axis = 1 : i32} : (tensor<2x4xi1>) -> tensor<2x1xi1>
  return %1 : tensor<2x1xi1>
}

{-#
  dialect_resources: {
    builtin: {
      blob5B5AAADA998EF5CB: "0x080000000100010100000100"
    }
  }
#-}
