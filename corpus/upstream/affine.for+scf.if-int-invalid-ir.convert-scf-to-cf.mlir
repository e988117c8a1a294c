// foldcheck-case: 1
// title: Control flow becomes branches inside a region that allows one block
// dialect: scf
// where: `IfLowering`
// arguable: The outer op is meant to be lowered first.
// pipeline: convert-scf-to-cf
// signature: affine.for+scf.if-int-invalid-ir
// cause: pattern:IfLowering
// condition: breaks down on affine.for, scf.if and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (i32) -> i32
// detail:   ops       affine.for, scf.if
// detail:   cause     'affine.for' op expects region #0 to have 0 or 1 blocks
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %0 = affine.for %arg3 = 1 to 1 step 9223372036854775807 iter_args(%arg4 = %arg1) -> (i32) {
    %1 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg2 : i32
    }
    affine.yield %1 : i32
  }
  return %0 : i32
}
