// foldcheck-case: 1
// title: A simplified map has a factor that does not parse again
// dialect: affine
// where: `SimplifyAffineOp`
// pipeline: canonicalize
// signature: affine.min-index-invalid-ir
// cause: pattern:SimplifyAffineOp
// condition: breaks down on affine.apply or affine.max or affine.min and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.min (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// detail:   pattern   CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>, SimplifyAffineOp<mlir::affine::AffineApplyOp>
// output: #map = affine_map<()[s0] -> (s0 * -9223372036854775808 - ((s0 * 9223372036854775807) floordiv 2) * 2 + 2)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.apply #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0)[s0] -> (d0 + (s0 * 9223372036854775807) mod 2 + 2)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.min #map(%arg0)[%arg0]
    return %0 : index
  }
}
