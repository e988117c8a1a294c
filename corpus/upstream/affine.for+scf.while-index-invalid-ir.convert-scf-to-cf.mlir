// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: affine.for+scf.while-index-invalid-ir
// cause: pattern:WhileLowering
// condition: breaks down on affine.for and scf.while
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index, i32) -> i32
// detail:   ops       affine.for, scf.while
// detail:   cause     'affine.for' op expects region #0 to have 0 or 1 blocks
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i1 {foldcheck.input = true}, %arg3: i1 {foldcheck.input = true}) -> i32 {
  %0 = affine.for %arg4 = %arg1 to %arg1 iter_args(%arg5 = %arg0) -> (i32) {
    %1 = scf.while (%arg6 = %arg5, %arg7 = %arg2) : (i32, i1) -> i32 {
      scf.condition(%arg7) %arg6 : i32
    } do {
    ^bb0(%arg6: i32):
      scf.yield %arg6, %arg3 : i32, i1
    }
    affine.yield %1 : i32
  }
  return %0 : i32
}
