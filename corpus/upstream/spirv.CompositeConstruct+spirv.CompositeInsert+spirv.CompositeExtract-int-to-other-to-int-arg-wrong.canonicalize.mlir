// foldcheck-case: 1
// title: `CompositeExtract` skips an insertion that overlaps it
// dialect: spirv
// where: The fold of `spirv.CompositeExtract`
// pipeline: canonicalize
// signature: spirv.CompositeConstruct+spirv.CompositeInsert+spirv.CompositeExtract-int-to-other-to-int-arg-wrong
// cause: fold:spirv.CompositeExtract
// condition: needs spirv.CompositeConstruct and spirv.CompositeInsert
// verdict: wrong
// scope: spec
// headline: wrong fold of spirv.CompositeExtract (!spirv.array<2 x vector<2xi32>>) -> i32
// detail:   ops       spirv.CompositeConstruct, spirv.CompositeInsert, spirv.CompositeExtract
// detail:   inputs    %arg0 = [0, 0], %arg1 = 1
// detail:   operands  [0]: {[0, 0], [1, 0]}
// detail:   expected  1 (0x00000001)   MLIR spirv.CompositeExtract: results are exact
// detail:   folded    0 (0x00000000)   1 of 2 elements differ
// output: func.func @f(%arg0: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg1: i32 {foldcheck.input = 1 : i32}) -> vector<2xi32> {
// output:   return %arg0 : vector<2xi32>
// output: }
func.func @f(%arg0: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg1: i32 {foldcheck.input = 1 : i32}) -> vector<2xi32> {
  %0 = spirv.CompositeConstruct %arg0, %arg0 : (vector<2xi32>, vector<2xi32>) -> !spirv.array<2 x vector<2xi32>>
  %1 = spirv.CompositeInsert %arg1, %0[1 : i32, 0 : i32] : i32 into !spirv.array<2 x vector<2xi32>>
  %2 = spirv.CompositeExtract %1[1 : i32] : !spirv.array<2 x vector<2xi32>>
  return %2 : vector<2xi32>
}
