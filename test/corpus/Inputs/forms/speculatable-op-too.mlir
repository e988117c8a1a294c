// foldcheck-case: 1
// pipeline: func.func(affine-loop-invariant-code-motion)
#map = affine_map<()[s0, s1, s2] -> (1)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> i32 {
    %0:2 = affine.for %arg7 = #map()[%arg1, %arg2, %arg3] to #map1()[%arg1] step 3 iter_args(%arg8 = %arg0, %arg9 = %arg6) -> (i32, index) {
      %1:4 = affine.delinearize_index %arg4 into (%arg5, 1, 1, 1) : index, index, index, index
      affine.yield %arg0, %1#3 : i32, index
    }
    return %0#0 : i32
  }
}
