// foldcheck-case: 1
// title: A `min` of one result becomes an `apply` that takes a counter for a symbol
// dialect: affine
// where: `CanonicalizeSingleResultAffineMinMaxOp`
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.for+affine.min-index-invalid-ir
// cause: pattern:CanonicalizeSingleResultAffineMinMaxOp
// condition: breaks down on affine.for, affine.max or affine.min and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index) -> index
// detail:   ops       affine.for, affine.min
// detail:   cause     dimensional operand cannot be used as a symbol
#map = affine_map<()[s0] -> (2)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1, -d1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 1 to #map()[%arg0] step 3 iter_args(%arg3 = %arg1) -> (index) {
      %1 = affine.min #map1(%arg2, %arg2)
      affine.yield %1 : index
    }
    return %0 : index
  }
}
