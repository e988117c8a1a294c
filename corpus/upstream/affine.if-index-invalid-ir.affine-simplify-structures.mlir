// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.if-index-invalid-ir
// cause: fold:affine.if
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.if (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// output: #set = affine_set<() : (-9223372036854775808 == 0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %c-9223372036854775808 = arith.constant -9223372036854775808 : index
// output:     %0 = affine.if #set() -> index {
// output:       affine.yield %arg1 : index
// output:     } else {
// output:       affine.yield %arg0 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#set = affine_set<(d0)[s0] : (s0 == 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = affine.if #set(%arg0)[%c-9223372036854775808] -> index {
      affine.yield %arg1 : index
    } else {
      affine.yield %arg0 : index
    }
    return %0 : index
  }
}
