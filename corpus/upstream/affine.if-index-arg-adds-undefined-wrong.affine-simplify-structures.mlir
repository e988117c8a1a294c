// foldcheck-case: 1
// title: A large divisor in a set becomes zero
// dialect: affine
// where: The pass
// arguable: The dialect says that its own computations must not overflow, and is silent on those that a rewrite adds.
// pipeline: func.func(affine-simplify-structures)
// signature: affine.if-index-arg-adds-undefined-wrong
// cause: pass:affine-simplify-structures
// condition: needs affine.if
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index) -> index
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.if: results are exact
// detail:   folded    undefined: a divisor is not positive, in affine.if
// output: #set = affine_set<()[s0] : (s0 floordiv 0 == 0, -s0 + (s0 floordiv 0) * 3547642986496 + 3547642986495 >= 0, s0 - (s0 floordiv 0) * 3547642986496 >= 0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.if #set()[%arg0] -> index {
// output:       affine.yield %arg1 : index
// output:     } else {
// output:       affine.yield %arg2 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#set = affine_set<(d0) : (d0 floordiv 3547642986496 == 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.if #set(%arg0) -> index {
      affine.yield %arg1 : index
    } else {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
