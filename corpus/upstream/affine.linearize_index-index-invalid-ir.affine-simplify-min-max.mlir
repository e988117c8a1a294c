// foldcheck-case: 1
// title: A basis of -2^63 is taken for the mark of a dynamic size
// dialect: affine
// where: The fold of `affine.linearize_index`
// arguable: The op would be undefined if it ran.
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.linearize_index-index-invalid-ir
// cause: fold:affine.linearize_index
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.linearize_index (index, index, index) -> index
// detail:   cause     'affine.linearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = affine.linearize_index disjoint [%arg0, %arg1] by (%c-9223372036854775808, 0) : index
  return %0 : index
}
