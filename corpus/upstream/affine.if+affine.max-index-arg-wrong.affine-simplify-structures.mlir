// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.if+affine.max-index-arg-wrong
// cause: fold:affine.max
// condition: needs affine.if and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index) -> index
// detail:   ops       affine.if, affine.max
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0
// detail:   operands  0
// detail:   expected  4 (0x0000000000000004)   MLIR affine.if: results are exact
// detail:   folded    2 (0x0000000000000002)   1 of 1 elements differ
// detail:   pattern   AlwaysTrueOrFalseIf
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:   %c9223372036854775807 = arith.constant 9223372036854775807 : index
// output:   %c2 = arith.constant 2 : index
// output:   return %c2 : index
// output: }
#map = affine_map<()[s0, s1, s2] -> (((s0 mod 6) * 4) mod 6)>
#set = affine_set<()[s0] : (-8 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.if #set()[%arg0] -> index {
      affine.yield %arg2 : index
    } else {
      %1 = affine.max #map()[%c9223372036854775807, %arg1, %arg1]
      affine.yield %1 : index
    }
    return %0 : index
  }
}
