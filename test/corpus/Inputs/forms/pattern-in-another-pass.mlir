// foldcheck-case: 1
// pipeline: remove-dead-values
func.func @f(%arg0: tensor<32x2xindex> {foldcheck.input = dense<0> : tensor<32x2xindex>}) -> !shape.shape {
  %0 = affine.for %arg1 = 1 to 1 iter_args(%arg2 = %arg0) -> (tensor<32x2xindex>) {
    affine.yield %arg2 : tensor<32x2xindex>
  }
  %1 = shape.shape_of %0 : tensor<32x2xindex> -> !shape.shape
  return %1 : !shape.shape
}
