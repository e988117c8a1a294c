// foldcheck-case: 1
// title: The lowering to SPIR-V of a resource
// dialect: arith
// where: `ConstantScalarOpPattern`
// pipeline: convert-arith-to-spirv
// signature: function.f-resource-crash
// cause: pattern:ConstantScalarOpPattern
// condition: breaks down on a resource
// verdict: crash
// scope: spec
// headline: crash on @f
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<i16> {
  %cst = arith.constant dense_resource<blob> : tensor<i16>
  return %cst : tensor<i16>
}

{-#
  dialect_resources: {
    builtin: {
      blob: "0x080000000000"
    }
  }
#-}
