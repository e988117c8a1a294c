// foldcheck-case: 1
// unsteady: true
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: affine.for-index-crash
// cause: pass:arith-int-range-narrowing
// condition: breaks down on affine.for
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, index, index) -> index
// detail:   cause     the subject was killed by signal 7 (Bus error)
#map = affine_map<()[s0] -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = %arg1 to #map()[%arg1] step 3 iter_args(%arg3 = %arg0) -> (index) {
      affine.yield %arg2 : index
    }
    return %0 : index
  }
}
