// foldcheck-case: 1
// title: `delinearize_index` of poison
// dialect: affine
// where: The fold of `affine.delinearize_index`
// pipeline: canonicalize
// signature: affine.delinearize_index-poison-crash
// cause: fold:affine.delinearize_index
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on affine.delinearize_index (index) -> index, index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> index {
  %0 = ub.poison : index
  %1:2 = affine.delinearize_index %0 into (1) : index, index
  return %1#1 : index
}
