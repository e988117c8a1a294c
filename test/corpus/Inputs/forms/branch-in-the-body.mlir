// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll-jam)
#set = affine_set<()[s0] : (s0 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (index) {
      %1 = affine.if #set()[%arg0] -> index {
        affine.yield %arg2 : index
      } else {
        affine.yield %arg1 : index
      }
      affine.yield %1 : index
    }
    return %0 : index
  }
}
