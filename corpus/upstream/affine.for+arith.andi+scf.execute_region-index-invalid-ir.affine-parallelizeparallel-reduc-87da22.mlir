// foldcheck-case: 1
// pipeline: func.func(affine-parallelize{parallel-reductions=1})
// signature: affine.for+arith.andi+scf.execute_region-index-invalid-ir
// cause: pass:affine-parallelize
// condition: breaks down on affine.for and scf.execute_region
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index, index, index, i32) -> i32
// detail:   ops       affine.for, arith.andi, scf.execute_region
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
#map = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}) -> i32 {
    %0 = affine.for %arg3 = #map(%arg0)[%arg2] to #map(%arg0)[%arg2] step 7 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = arith.andi %arg1, %arg4 : i32
      %2 = scf.execute_region -> i32 {
        scf.yield %1 : i32
      }
      affine.yield %2 : i32
    }
    return %0 : i32
  }
}
