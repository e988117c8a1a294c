// foldcheck-case: 1
// pipeline: int-range-optimizations
#set = affine_set<()[s0] : (s0 == 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> tensor<1x1xi32> {
    %cst = arith.constant dense<0> : tensor<1x1xi32>
    %cst_0 = arith.constant dense_resource<blob_6> : tensor<1x1xi32>
    %0 = affine.if #set()[%arg0] -> tensor<1x1xi32> {
      affine.yield %cst : tensor<1x1xi32>
    } else {
      affine.yield %cst_0 : tensor<1x1xi32>
    }
    return %0 : tensor<1x1xi32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      blob_6: "0x0800000001000000"
    }
  }
#-}
