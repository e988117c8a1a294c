// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.min_shape.constant
func.func @f() -> !tosa.shape<2> {
  %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.min_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return %1 : !tosa.shape<2>
}
