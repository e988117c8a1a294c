// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.linearize_index+affine.min-index-wrong
// cause: pattern:SimplifyAffineMinOp
// condition: needs affine.linearize_index, affine.min, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.min (index) -> index
// detail:   ops       affine.linearize_index, affine.min
// detail:   operands  -9223372036854775808
// detail:   expected  -9223372036854775808 (0x8000000000000000)   MLIR affine.min: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMinOp>, SimplifyAffineMinOp
// output: func.func @f() -> index {
// output:   %c1 = arith.constant 1 : index
// output:   return %c1 : index
// output: }
#map = affine_map<(d0) -> (1, d0)>
module {
  func.func @f() -> index {
    %c0 = arith.constant 0 : index
    %c-140737488355328 = arith.constant -140737488355328 : index
    %0 = affine.linearize_index disjoint [%c-140737488355328, %c0] by (65536) : index
    %1 = affine.min #map(%0)
    return %1 : index
  }
}
