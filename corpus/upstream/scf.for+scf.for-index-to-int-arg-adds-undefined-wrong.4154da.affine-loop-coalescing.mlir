// foldcheck-case: 1
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for-index-to-int-arg-adds-undefined-wrong
// cause: pass:affine-loop-coalescing
// condition: needs a speculatable scf op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i32) -> i32
// detail:   ops       scf.for, scf.for
// detail:   inputs    %arg0 = 1, %arg1 = 0, %arg2 = -9223372036854775808
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
// output: #map = affine_map<()[s0, s1] -> (-s0 + s1)>
// output: #map1 = affine_map<(d0) -> (d0 + 2)>
// output: #map2 = affine_map<(d0)[s0] -> (d0 + s0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 1 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = -9223372036854775808 : index}) -> i32 {
// output:     %c1 = arith.constant 1 : index
// output:     %c2 = arith.constant 2 : index
// output:     %c3 = arith.constant 3 : index
// output:     %0 = affine.apply #map()[%arg0, %arg2]
// output:     %c0 = arith.constant 0 : index
// output:     %c1_0 = arith.constant 1 : index
// output:     %c0_1 = arith.constant 0 : index
// output:     %c1_2 = arith.constant 1 : index
// output:     %c1_3 = arith.constant 1 : index
// output:     %1 = affine.apply #map()[%arg0, %arg2]
// output:     %2 = affine.apply #map()[%arg0, %arg2]
// output:     %3 = scf.for %arg3 = %c0 to %2 step %c1_0 iter_args(%arg4 = %arg1) -> (i32) {
// output:       %4:2 = affine.delinearize_index %arg3 into (%0, 1) : index, index
// output:       %5 = affine.apply #map1(%4#1)
// output:       %6 = affine.apply #map2(%4#0)[%arg0]
// output:       scf.yield %arg4 : i32
// output:     }
// output:     return %3 : i32
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 1 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = -9223372036854775808 : index}) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %arg3 = %arg0 to %arg2 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
    %1 = scf.for %arg5 = %c2 to %c3 step %c1 iter_args(%arg6 = %arg4) -> (i32) {
      scf.yield %arg6 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
}
