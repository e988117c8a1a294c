// foldcheck-case: 1
// pipeline: scf-for-loop-canonicalization
// signature: affine.for+affine.for+affine.min-index-invalid-ir
// cause: pass:scf-for-loop-canonicalization
// condition: breaks down on affine.for and affine.max or affine.min
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index) -> index
// detail:   ops       affine.for, affine.for, affine.min
// detail:   cause     dimensional operand cannot be used as a symbol
// detail:   pattern   AffineOpSCFCanonicalizationPattern<mlir::affine::AffineMinOp>
#map = affine_map<(d0) -> (1)>
#map1 = affine_map<(d0)[s0] -> (d0 * 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = 1 to 2 step 7 iter_args(%arg4 = %arg1) -> (index) {
      %1 = affine.for %arg5 = 1 to #map(%arg0) step 7 iter_args(%arg6 = %arg3) -> (index) {
        affine.yield %arg6 : index
      }
      %2 = affine.min #map1(%1)[%arg2]
      affine.yield %2 : index
    }
    return %0 : index
  }
}
