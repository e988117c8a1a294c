// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: affine.for+scf.parallel-index-invalid-ir
// cause: pass:convert-scf-to-cf
// condition: breaks down on affine.for and scf.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index) -> index
// detail:   ops       affine.for, scf.parallel
// detail:   cause     'affine.for' op expects region #0 to have 0 or 1 blocks
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg5 = 1 to 1 step 2 iter_args(%arg6 = %arg0) -> (index) {
    %1 = scf.parallel (%arg7) = (%arg2) to (%arg3) step (%arg4) init (%arg0) -> index {
      scf.reduce(%arg7 : index) {
      ^bb0(%arg8: index, %arg9: index):
        scf.reduce.return %arg1 : index
      }
    }
    affine.yield %1 : index
  }
  return %0 : index
}
