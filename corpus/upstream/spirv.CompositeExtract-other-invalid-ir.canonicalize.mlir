// foldcheck-case: 1
// pipeline: canonicalize
// signature: spirv.CompositeExtract-other-invalid-ir
// cause: fold:spirv.CompositeExtract
// condition: breaks down on constants alone
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.CompositeExtract (!spirv.array<1 x !spirv.array<2 x f32>>) -> !spirv.array<2 x f32>
// detail:   cause     'spirv.Constant' op result type ('!spirv.array<2 x f32>') does not match value type ('f32')
func.func @f() -> !spirv.array<2 x f32> {
  %cst = spirv.Constant dense<[[-0.114044189, -3.40282347E+38]]> : tensor<1x2xf32> : !spirv.array<1 x !spirv.array<2 x f32>>
  %0 = spirv.CompositeExtract %cst[0 : i32] : !spirv.array<1 x !spirv.array<2 x f32>>
  return %0 : !spirv.array<2 x f32>
}
