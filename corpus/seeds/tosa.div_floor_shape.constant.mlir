// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.div_floor_shape.constant
func.func @f() -> !tosa.shape<1> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.div_floor_shape %0, %0 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  return %1 : !tosa.shape<1>
}
