// foldcheck-case: 1
// title: A map is given the constant -2^63, which MLIR prints and cannot parse
// dialect: affine
// where: The fold of `affine.max`
// pipeline: canonicalize
// signature: affine.max-index-invalid-ir
// cause: fold:affine.max
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.max (index, index) -> index
// detail:   cause     the output does not parse again: constant too large for index
// detail:   pattern   SimplifyAffineOp<mlir::affine::AffineMaxOp>
// output: #map = affine_map<()[s0] -> (-9223372036854775808, s0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:     %0 = affine.max #map()[%arg0]
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0)[s0] -> ((s0 ceildiv 4) * 4, d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = affine.max #map(%arg0)[%c9223372036854775807]
    return %0 : index
  }
}
