// foldcheck-case: 1
// title: `CompositeExtract` of a dense constant reads only its first index
// dialect: spirv
// where: The fold of `spirv.CompositeExtract`
// pipeline: canonicalize
// signature: spirv.CompositeExtract-other-to-int-wrong
// cause: fold:spirv.CompositeExtract
// condition: needs constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of spirv.CompositeExtract (!spirv.array<2 x !spirv.array<3 x i32>>) -> i32
// detail:   operands  {{1, 2, 3}, {4, 5, 6}}
// detail:   expected  6 (0x00000006)   MLIR spirv.CompositeExtract: results are exact
// detail:   folded    2 (0x00000002)   1 of 1 elements differ
// output: func.func @f() -> i32 {
// output:   %cst2_i32 = spirv.Constant 2 : i32
// output:   return %cst2_i32 : i32
// output: }
func.func @f() -> i32 {
  %cst = spirv.Constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
  %0 = spirv.CompositeExtract %cst[1 : i32, 2 : i32] : !spirv.array<2 x !spirv.array<3 x i32>>
  return %0 : i32
}
