// foldcheck-case: 1
// title: A loop with a poison bound is hoisted out of a loop that makes no trip
// dialect: scf
// where: The pass
// arguable: The op is marked speculatable, and its documentation says little of what is undefined.
// pipeline: loop-invariant-code-motion
// signature: affine.apply+scf.for+scf.for-index-to-float-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable scf op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, f32, f32) -> f32, f32
// detail:   ops       affine.apply, scf.for, scf.for
// detail:   inputs    %arg0 = 0.0, %arg1 = 0, %arg2 = 9223372036854775806, %arg3 = 0, %arg4 = 1, %arg5 = 0.0, %arg6 = 0
// detail:   expected  0.0   MLIR scf.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
#map = affine_map<()[s0] -> (s0 * 2)>
module {
  func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 9223372036854775806 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}, %arg5: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg6: index {foldcheck.input = 0 : index}) -> f32 {
    %0:2 = scf.for %arg7 = %arg1 to %arg3 step %arg4 iter_args(%arg8 = %arg0, %arg9 = %arg5) -> (f32, f32) {
      %c1 = arith.constant 1 : index
      %1 = affine.apply #map()[%arg2]
      %2 = scf.for %arg10 = %arg6 to %1 step %c1 iter_args(%arg11 = %arg0) -> (f32) {
        scf.yield %arg11 : f32
      }
      scf.yield %2, %arg9 : f32, f32
    }
    return %0#1 : f32
  }
}
