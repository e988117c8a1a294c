// foldcheck-case: 1
// title: Merging the sizes of a basis overflows into a size that is not positive
// dialect: affine
// where: `CancelLinearizeOfDelinearizePortion`, and then the fold of `affine.delinearize_index`
// pipeline: canonicalize
// signature: affine.delinearize_index+affine.linearize_index-index-invalid-ir
// cause: fold:affine.delinearize_index
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.linearize_index (index, index) -> index
// detail:   ops       affine.delinearize_index, affine.linearize_index
// detail:   cause     'affine.delinearize_index' op no basis element may be statically non-positive
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %0:4 = affine.delinearize_index %arg0 into (9223372036854775806, 4, 3, 1) : index, index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (9223372036854775806, 4) : index
  return %1 : index
}
