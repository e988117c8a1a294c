// foldcheck-case: 1
// title: Vectorizing a reduction of indices asks an index for its width
// dialect: affine
// where: The pass
// pipeline: func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions=1})
// signature: affine.for+arith.minsi-index-crash
// cause: pass:affine-super-vectorize
// condition: breaks down on affine.for and arith.andi or arith.maxsi or arith.minsi or arith.minui
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, index) -> index
// detail:   ops       affine.for, arith.minsi
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = #map()[%arg1] to -1 iter_args(%arg4 = %arg0) -> (index) {
      %1 = arith.minsi %arg2, %arg4 : index
      affine.yield %1 : index
    }
    return %0 : index
  }
}
