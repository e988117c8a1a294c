// foldcheck-case: 1
// title: `sccp` takes a value that a fold forwards for a constant, though its loop changes it
// dialect: tensor
// where: The pass
// pipeline: sccp
// signature: affine.for+tensor.collapse_shape+tensor.expand_shape-float-arg-resource-wrong
// cause: fold:tensor.expand_shape
// condition: needs affine.for, tensor.collapse_shape and a resource
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32, f32) -> f32, f32
// detail:   ops       affine.for, tensor.collapse_shape, tensor.expand_shape
// detail:   inputs    %arg0 = [0.0 x 16]
// detail:   operands  [0, 0]: [0.0 x 16], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0], [1.0, 1.0, ... 8 more]]
// detail:   expected  0.0 (0x00000000)   MLIR affine.for: results are exact
// detail:   folded    1.0 (0x3F800000)   16 of 16 elements differ
// output: func.func @f(%arg0: tensor<8x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<8x2xf32>}) -> tensor<8x2xf32> {
// output:   %cst = arith.constant dense_resource<blob_103> : tensor<8x2xf32>
// output:   %0:2 = affine.for %arg1 = 2 to 4 iter_args(%arg2 = %arg0, %arg3 = %cst) -> (tensor<8x2xf32>, tensor<8x2xf32>) {
// output:     %collapsed = tensor.collapse_shape %arg3 [[0, 1]] : tensor<8x2xf32> into tensor<16xf32>
// output:     affine.yield %cst, %arg2 : tensor<8x2xf32>, tensor<8x2xf32>
// output:   }
// output:   return %cst : tensor<8x2xf32>
// output: }
// output: {-#
// output:   dialect_resources: {
// output:     builtin: {
// output:       blob_103: "0x080000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"
// output:     }
// output:   }
// output: #-}
func.func @f(%arg0: tensor<8x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<8x2xf32>}) -> tensor<8x2xf32> {
  %cst = arith.constant dense_resource<blob_103> : tensor<8x2xf32>
  %0:2 = affine.for %arg1 = 2 to 4 iter_args(%arg2 = %arg0, %arg3 = %cst) -> (tensor<8x2xf32>, tensor<8x2xf32>) {
    %collapsed = tensor.collapse_shape %arg3 [[0, 1]] : tensor<8x2xf32> into tensor<16xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [8, 2] : tensor<16xf32> into tensor<8x2xf32>
    affine.yield %expanded, %arg2 : tensor<8x2xf32>, tensor<8x2xf32>
  }
  return %0#0 : tensor<8x2xf32>
}

{-#
  dialect_resources: {
    builtin: {
      blob_103: "0x080000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F"
    }
  }
#-}
