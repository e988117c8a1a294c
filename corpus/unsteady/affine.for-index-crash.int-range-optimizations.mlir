// foldcheck-case: 1
// unsteady: true
// pipeline: int-range-optimizations
// signature: affine.for-index-crash
// cause: pass:int-range-optimizations
// condition: breaks down on affine.for
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, index) -> index
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 2 to #map(%arg1) iter_args(%arg3 = %arg0) -> (index) {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
