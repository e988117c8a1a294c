// foldcheck-case: 1
// title: An `scf.if` moves out of a `while` test that hands its result on twice
// dialect: scf
// where: `WhileMoveIfDown`
// pipeline: canonicalize
// signature: scf.if+scf.while-bool-to-float-arg-wrong
// cause: pattern:WhileMoveIfDown
// condition: needs scf.if, scf.while and i1 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.while (f32, f32, i1, i1, i1) -> f32, f32, f32, i1, i1
// detail:   ops       scf.if, scf.while
// detail:   inputs    %arg0 = 0.0, %arg1 = 0.0, %arg2 = 1.0, %arg3 = true, %arg4 = true, %arg5 = true, %arg6 = false
// detail:   operands  0.0, 0.0, true, true, true
// detail:   expected  1.0 (0x3F800000)   MLIR scf.while: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   WhileMoveIfDown, MakeRegionBranchOpSuccessorInputsDead
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 1.000000e+00 : f32}, %arg3: i1 {foldcheck.input = true}, %arg4: i1 {foldcheck.input = true}, %arg5: i1 {foldcheck.input = true}, %arg6: i1 {foldcheck.input = false}) -> f32 {
// output:   return %arg1 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 1.000000e+00 : f32}, %arg3: i1 {foldcheck.input = true}, %arg4: i1 {foldcheck.input = true}, %arg5: i1 {foldcheck.input = true}, %arg6: i1 {foldcheck.input = false}) -> f32 {
  %0:5 = scf.while (%arg7 = %arg0, %arg8 = %arg1, %arg9 = %arg3, %arg10 = %arg4, %arg11 = %arg5) : (f32, f32, i1, i1, i1) -> (f32, f32, f32, i1, i1) {
    %1 = scf.if %arg9 -> (f32) {
      scf.yield %arg2 : f32
    } else {
      scf.yield %arg8 : f32
    }
    scf.condition(%arg9) %arg7, %1, %1, %arg10, %arg11 : f32, f32, f32, i1, i1
  } do {
  ^bb0(%arg7: f32, %arg8: f32, %arg9: f32, %arg10: i1, %arg11: i1):
    scf.yield %arg8, %arg9, %arg10, %arg11, %arg6 : f32, f32, i1, i1, i1
  }
  return %0#1 : f32
}
