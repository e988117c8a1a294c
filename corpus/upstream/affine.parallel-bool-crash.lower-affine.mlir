// foldcheck-case: 1
// title: The lowering of an `assign` reduction
// dialect: affine
// where: `AffineParallelLowering`
// pipeline: lower-affine
// signature: affine.parallel-bool-crash
// cause: pattern:AffineParallelLowering
// condition: breaks down on affine.parallel
// verdict: crash
// scope: spec
// headline: crash on affine.parallel () -> i1
// detail:   cause     the subject was killed by signal 6 (Aborted): LLVM ERROR: Failed to infer result type(s):
// detail:   during    pattern:AffineParallelLowering
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = affine.parallel (%arg1) = (2) to (10) step (3) reduce ("assign") -> (i1) {
    affine.yield %arg0 : i1
  }
  return %0 : i1
}
