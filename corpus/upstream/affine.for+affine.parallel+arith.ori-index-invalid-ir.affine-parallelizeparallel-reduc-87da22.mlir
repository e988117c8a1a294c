// foldcheck-case: 1
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+affine.parallel+arith.ori-index-invalid-ir
// cause: pass:affine-parallelize
// condition: breaks down on affine.for and affine.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, i32) -> i32
// detail:   ops       affine.for, affine.parallel, arith.ori
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i32 {foldcheck.input = 0 : i32}) -> i32 {
    %0 = affine.for %arg2 = 0 to #map()[%arg0] iter_args(%arg3 = %arg1) -> (i32) {
      %1 = arith.ori %arg1, %arg3 : i32
      %2 = affine.parallel (%arg4, %arg5) = (1, 2) to (4, 14) step (1, 4) reduce ("addi") -> (i32) {
        affine.yield %1 : i32
      }
      affine.yield %2 : i32
    }
    return %0 : i32
  }
}
