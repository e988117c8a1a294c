// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// signature: affine.max+affine.if-semi-affine-crash
// cause: fold:affine.if
// condition: breaks down on affine.apply or affine.max or affine.min and the semi-affine flag
// verdict: crash
// scope: spec
// headline: crash on affine.if (index, index) -> index
// detail:   ops       affine.max, affine.if
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:affine.if
#map = affine_map<()[s0] -> ((s0 + s0 floordiv s0) floordiv s0)>
#set = affine_set<(d0)[s0] : (d0 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 1 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.max #map()[%arg0]
    %1 = affine.if #set(%0)[%arg1] -> index {
      affine.yield %0 : index
    } else {
      affine.yield %arg2 : index
    }
    return %1 : index
  }
}
