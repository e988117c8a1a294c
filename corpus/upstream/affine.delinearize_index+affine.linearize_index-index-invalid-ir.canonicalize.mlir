// foldcheck-case: 1
// title: Merging the bases of `linearize_index` and `delinearize_index` overflows
// dialect: affine
// where: `CancelLinearizeOfDelinearizePortion`
// arguable: The dialect says that its own computations must not overflow, but the outer bound is only a hint.
// pipeline: canonicalize
// signature: affine.delinearize_index+affine.linearize_index-index-invalid-ir
// cause: pattern:CancelLinearizeOfDelinearizePortion
// condition: breaks down on affine.delinearize_index, affine.linearize_index and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.linearize_index (index, index, index, index, index, index) -> index
// detail:   ops       affine.delinearize_index, affine.linearize_index
// detail:   cause     'affine.delinearize_index' op no basis element may be statically non-positive
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}) -> (index, index) {
  %c1 = arith.constant 1 : index
  %0:4 = affine.delinearize_index %arg0 into (4, %c1, %arg1) : index, index, index, index
  %1 = affine.linearize_index [%0#0, %0#1, %0#2, %0#3] by (9223372036854775807, 4, %c1, %arg1) : index
  return %0#3, %1 : index, index
}
