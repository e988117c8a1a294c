// foldcheck-case: 1
// title: Peeling computes a bound that overflows
// dialect: scf
// where: `ForLoopPeelingPattern`
// pipeline: scf-for-loop-peeling
// signature: scf.for-index-to-float-arg-adds-undefined-wrong
// cause: pattern:ForLoopPeelingPattern
// condition: needs scf.for and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, f32) -> f32
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 3, %arg2 = 0.0, %arg3 = 0
// detail:   expected  0.0   MLIR scf.for: results are exact
// detail:   folded    undefined: a loop bound is poison
// detail:   pattern   ForLoopPeelingPattern
// output: #map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 3 : index}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: index {foldcheck.input = 0 : index}) -> f32 {
// output:     %0 = affine.apply #map()[%arg3, %arg0, %arg1]
// output:     %1 = scf.for %arg4 = %arg3 to %0 step %arg1 iter_args(%arg5 = %arg2) -> (f32) {
// output:       scf.yield %arg5 : f32
// output:     }
// output:     %2 = scf.for %arg4 = %0 to %arg0 step %arg1 iter_args(%arg5 = %1) -> (f32) {
// output:       scf.yield %arg5 : f32
// output:     }
// output:     return %2 : f32
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}, %arg1: index {foldcheck.input = 3 : index}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: index {foldcheck.input = 0 : index}) -> f32 {
  %0 = scf.for %arg4 = %arg3 to %arg0 step %arg1 iter_args(%arg5 = %arg2) -> (f32) {
    scf.yield %arg5 : f32
  }
  return %0 : f32
}
