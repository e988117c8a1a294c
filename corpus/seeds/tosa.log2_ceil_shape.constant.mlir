// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.log2_ceil_shape.constant tosa.mul_shape.constant
func.func @f() -> !tosa.shape<3> {
  %0 = tosa.const_shape  {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.mul_shape %0, %0 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %2 = tosa.log2_ceil_shape %1 : (!tosa.shape<3>) -> !tosa.shape<3>
  return %2 : !tosa.shape<3>
}
