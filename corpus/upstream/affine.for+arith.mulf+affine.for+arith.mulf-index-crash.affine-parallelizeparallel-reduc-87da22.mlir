// foldcheck-case: 1
// title: Parallelizing two reductions of which one reads the other
// dialect: affine
// where: The pass
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+arith.mulf+affine.for+arith.mulf-index-crash
// cause: pass:affine-parallelize
// condition: breaks down on affine.for and affine.for
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, f32) -> f32
// detail:   ops       affine.for, arith.mulf, affine.for, arith.mulf
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (1)>
#map1 = affine_map<(d0) -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: index {foldcheck.input = 0 : index}) -> f32 {
    %0 = affine.for %arg4 = 1 to #map()[%arg0] step 4 iter_args(%arg5 = %arg1) -> (f32) {
      %2 = arith.mulf %arg2, %arg5 : f32
      affine.yield %2 : f32
    }
    %1 = affine.for %arg4 = 0 to #map1(%arg3) step 4 iter_args(%arg5 = %0) -> (f32) {
      %2 = arith.mulf %0, %arg5 : f32
      affine.yield %2 : f32
    }
    return %1 : f32
  }
}
