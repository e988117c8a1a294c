// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.min-semi-affine-crash
// cause: pass:affine-simplify-structures
// condition: breaks down on affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: crash
// scope: spec
// headline: crash on affine.min (index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> ((s0 floordiv s0 + s0) floordiv s0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.min #map()[%arg0]
    return %0 : index
  }
}
