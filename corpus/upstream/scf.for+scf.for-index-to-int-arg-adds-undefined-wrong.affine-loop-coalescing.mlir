// foldcheck-case: 1
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for-index-to-int-arg-adds-undefined-wrong
// cause: pass:affine-loop-coalescing
// condition: needs scf.for, scf.for, index or integer operands and a variable bound
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i32) -> i32
// detail:   ops       scf.for, scf.for
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0, %arg3 = 1, %arg4 = 0, %arg5 = 0, %arg6 = 0
// detail:   expected  0   MLIR scf.for: results are exact
// detail:   folded    undefined: a divisor is not positive, in affine.apply
// output: #map = affine_map<()[s0, s1, s2] -> ((-s0 + s1) ceildiv s2)>
// output: #map1 = affine_map<()[s0, s1, s2, s3, s4, s5] -> (((-s0 + s1) ceildiv s2) * ((-s3 + s4) ceildiv s5))>
// output: #map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: index {foldcheck.input = 1 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> i32 {
// output:     %0 = affine.apply #map()[%arg5, %arg6, %arg3]
// output:     %c0 = arith.constant 0 : index
// output:     %c1 = arith.constant 1 : index
// output:     %1 = affine.apply #map()[%arg4, %arg0, %arg1]
// output:     %c0_0 = arith.constant 0 : index
// output:     %c1_1 = arith.constant 1 : index
// output:     %2 = affine.apply #map()[%arg5, %arg6, %arg3]
// output:     %3 = affine.apply #map1()[%arg5, %arg6, %arg3, %arg4, %arg0, %arg1]
// output:     %4 = scf.for %arg7 = %c0 to %3 step %c1 iter_args(%arg8 = %arg2) -> (i32) {
// output:       %5:2 = affine.delinearize_index %arg7 into (%0, %1) : index, index
// output:       %6 = affine.apply #map2(%5#1)[%arg4, %arg1]
// output:       %7 = affine.apply #map2(%5#0)[%arg5, %arg3]
// output:       scf.yield %arg8 : i32
// output:     }
// output:     return %4 : i32
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: index {foldcheck.input = 1 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> i32 {
  %0 = scf.for %arg7 = %arg5 to %arg6 step %arg3 iter_args(%arg8 = %arg2) -> (i32) {
    %1 = scf.for %arg9 = %arg4 to %arg0 step %arg1 iter_args(%arg10 = %arg8) -> (i32) {
      scf.yield %arg10 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
}
