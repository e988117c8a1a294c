// foldcheck-case: 1
// title: Unrolling takes a dimension of a bound for a symbol
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+scf.execute_region-index-invalid-ir
// cause: pass:affine-loop-unroll
// condition: breaks down on affine.for and scf.execute_region
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.execute_region () -> index
// detail:   ops       affine.for, scf.execute_region
// detail:   cause     'affine.for' op operand cannot be used as a symbol
#map = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = scf.execute_region -> index {
      %1 = affine.for %arg2 = 1 to #map(%arg1)[%arg0] step 4 iter_args(%arg3 = %arg0) -> (index) {
        %c-10996602706463 = arith.constant -10996602706463 : index
        affine.yield %c-10996602706463 : index
      }
      scf.yield %1 : index
    }
    return %0 : index
  }
}
