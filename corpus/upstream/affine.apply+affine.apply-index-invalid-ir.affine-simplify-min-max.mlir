// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.apply+affine.apply-index-invalid-ir
// cause: pattern:SimplifyAffineApplyOp
// condition: breaks down on affine.apply or affine.max or affine.min, affine.apply or affine.max or affine.min and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.apply (index, index, index) -> index
// detail:   ops       affine.apply, affine.apply
// detail:   cause     the output does not parse again: constant too large for index
// detail:   pattern   SimplifyAffineApplyOp
// output: #map = affine_map<()[s0] -> (s0 - -9223372036854775808)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<()[s0, s1] -> (s0 + s1)>
#map1 = affine_map<(d0)[s0, s1] -> (d0 + s1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map()[%c9223372036854775807, %arg0]
    %1 = affine.apply #map1(%0)[%arg1, %c1]
    return %1 : index
  }
}
