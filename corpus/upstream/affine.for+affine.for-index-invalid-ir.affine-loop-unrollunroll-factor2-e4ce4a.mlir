// foldcheck-case: 1
// title: Unrolling a loop that ends at an outer counter builds a bound that does not verify
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+affine.for-index-invalid-ir
// cause: pass:affine-loop-unroll
// condition: breaks down on affine.for and affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index) -> index
// detail:   ops       affine.for, affine.for
// detail:   cause     'affine.for' op operand cannot be used as a dimension id
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (index) {
      %1 = affine.for %arg3 = 0 to #map(%arg1) step 4 iter_args(%arg4 = %arg1) -> (index) {
        %c-1 = arith.constant -1 : index
        affine.yield %c-1 : index
      }
      affine.yield %1 : index
    }
    return %0 : index
  }
}
