// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.mod_shape.constant
func.func @f() -> !tosa.shape<3> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.mod_shape %0, %0 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  return %1 : !tosa.shape<3>
}
