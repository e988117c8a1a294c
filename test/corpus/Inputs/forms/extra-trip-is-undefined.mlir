// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll-jam)
#map = affine_map<(d0, d1) -> (-d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg3 = 1 to #map(%arg0, %arg1) iter_args(%arg4 = %arg2) -> (index) {
      %1 = shape.from_extents %arg3 : index
      affine.yield %arg3 : index
    }
    return %0 : index
  }
}
