// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.add_shape.constant
func.func @f() -> !tosa.shape<4> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.add_shape %0, %0 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  return %1 : !tosa.shape<4>
}
