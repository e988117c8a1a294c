// foldcheck-case: 1
// pipeline: func.func(tosa-layerwise-constant-fold)
// signature: tosa.transpose-dynamic-resource-crash
// cause: pattern:TosaFoldConstantTranspose
// condition: breaks down on tosa.transpose, a dynamic size and a resource
// verdict: crash
// scope: dialect
// headline: crash on tosa.transpose (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<*xi32> {
  %0 = "tosa.const"() <{values = dense_resource<blob_9> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x1xi32>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_9: "0x080000000000000000000000"
    }
  }
#-}
