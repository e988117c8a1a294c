// foldcheck-case: 1
// unsteady: true
// pipeline: affine-expand-index-ops-as-affine
// signature: affine.linearize_index-poison-crash
// cause: pattern:LowerLinearizeIndexOps
// condition: breaks down on affine.linearize_index and a poison constant
// verdict: crash
// scope: spec
// headline: crash on affine.linearize_index (index, index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%0, %arg0] by (0, 0) : index
  return %1 : index
}
