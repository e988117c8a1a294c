// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.sub_shape.constant
func.func @f() -> !tosa.shape<4> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 3, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.sub_shape %0, %0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  return %1 : !tosa.shape<4>
}
