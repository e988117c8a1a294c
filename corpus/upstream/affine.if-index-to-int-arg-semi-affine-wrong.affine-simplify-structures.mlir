// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.if-index-to-int-arg-semi-affine-wrong
// cause: pass:affine-simplify-structures
// condition: needs affine.if and the semi-affine flag
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index) -> i32
// detail:   inputs    %arg0 = 0, %arg1 = 1, %arg2 = 1
// detail:   operands  1
// detail:   expected  0 (0x00000000)   MLIR affine.if: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// detail:   pattern   AlwaysTrueOrFalseIf
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: index {foldcheck.input = 1 : index}, %arg2: i32 {foldcheck.input = 1 : i32}) -> i32 {
// output:   return %arg2 : i32
// output: }
#set = affine_set<()[s0] : (1 floordiv s0 == 0)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: index {foldcheck.input = 1 : index}, %arg2: i32 {foldcheck.input = 1 : i32}) -> i32 {
    %0 = affine.if #set()[%arg1] -> i32 {
      affine.yield %arg2 : i32
    } else {
      affine.yield %arg0 : i32
    }
    return %0 : i32
  }
}
