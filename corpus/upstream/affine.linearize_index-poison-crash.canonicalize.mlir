// foldcheck-case: 1
// title: `linearize_index` of poison
// dialect: affine
// where: The fold of `affine.linearize_index`
// pipeline: canonicalize
// signature: affine.linearize_index-poison-crash
// cause: fold:affine.linearize_index
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on affine.linearize_index (index, index, index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> index {
  %0 = ub.poison : index
  %c0 = arith.constant 0 : index
  %1 = affine.linearize_index [%0, %c0] by (%c0) : index
  return %1 : index
}
