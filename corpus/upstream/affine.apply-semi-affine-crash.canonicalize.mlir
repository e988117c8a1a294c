// foldcheck-case: 1
// title: A semi-affine sum that holds a quotient of a symbol by itself
// dialect: affine
// where: `SimplifyAffineOp`
// pipeline: canonicalize
// signature: affine.apply-semi-affine-crash
// cause: pattern:SimplifyAffineOp
// condition: breaks down on affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: crash
// scope: spec
// headline: crash on affine.apply (index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> ((s0 ceildiv s0 + s0) ceildiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.apply #map()[%arg0]
    return %0 : index
  }
}
