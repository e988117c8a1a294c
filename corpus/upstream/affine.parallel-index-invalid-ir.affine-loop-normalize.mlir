// foldcheck-case: 1
// pipeline: func.func(affine-loop-normalize)
// signature: affine.parallel-index-invalid-ir
// cause: pass:affine-loop-normalize
// condition: breaks down on affine.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.parallel (index) -> i1
// detail:   cause     the output does not parse again: constant too large for index
// output: #map = affine_map<(d0) -> (d0 + 4)>
// output: #map1 = affine_map<(d0) -> (d0 * 3)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}) -> i1 {
// output:     %0 = affine.parallel (%arg2, %arg3) = (0, 0) to ((symbol(%arg0) mod 3) floordiv 9 - -9223372036854775808, -1537228672809129301) reduce ("ori") -> (i1) {
// output:       %1 = affine.apply #map(%arg2)
// output:       %2 = affine.apply #map1(%arg3)
// output:       affine.yield %arg1 : i1
// output:     }
// output:     return %0 : i1
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = affine.parallel (%arg2, %arg3) = (4, 0) to ((symbol(%arg0) mod 3) floordiv 9 - 9223372036854775804, -4611686018427387904) step (1, 3) reduce ("ori") -> (i1) {
    affine.yield %arg1 : i1
  }
  return %0 : i1
}
