// foldcheck-case: 1
// title: A carried value of `scf.for` is given the bounds of its counter
// dialect: scf
// where: `AffineOpSCFCanonicalizationPattern`
// pipeline: scf-for-loop-canonicalization
// signature: affine.max+scf.for-index-arg-wrong
// cause: pattern:AffineOpSCFCanonicalizationPattern
// condition: needs affine.max or affine.min, scf.for and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, index, index) -> index, index
// detail:   ops       affine.max, scf.for
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0
// detail:   operands  524288, 524289, 1, 0, 0
// detail:   expected  0 (0x0000000000000000)   MLIR scf.for: results are exact
// detail:   folded    -524288 (0xFFFFFFFFFFF80000)   1 of 1 elements differ
// detail:   pattern   AffineOpSCFCanonicalizationPattern<mlir::affine::AffineMaxOp>
#map = affine_map<(d0)[s0] -> (-d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %c524288 = arith.constant 524288 : index
    %c524289 = arith.constant 524289 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c524288 to %c524289 step %c1 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (index, index) {
      %1 = affine.max #map(%arg5)[%arg0]
      scf.yield %1, %arg2 : index, index
    }
    return %0#0 : index
  }
}
