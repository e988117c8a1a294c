// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
func.func @f() -> tensor<1x1x2xi32> {
  %cst = arith.constant dense<1> : tensor<1x1x2xi32>
  %cst_0 = arith.constant dense_resource<blobE6C45EC779EC7C45> : tensor<1x1x2xi32>
  %0:2 = affine.for %arg0 = 2 to 4 iter_args(%arg1 = %cst, %arg2 = %cst_0) -> (tensor<1x1x2xi32>, tensor<1x1x2xi32>) {
    %cst_1 = arith.constant dense<[[[8, -1063200838, 8, -1063200838], [8, -1063200838, 8, -1063200838]]]> : tensor<1x2x4xi32>
    affine.yield %arg2, %arg1 : tensor<1x1x2xi32>, tensor<1x1x2xi32>
  }
  return %0#0 : tensor<1x1x2xi32>
}

{-#
  dialect_resources: {
    builtin: {
      blobE6C45EC779EC7C45: "0x0800000008000000BAD7A0C0"
    }
  }
#-}
