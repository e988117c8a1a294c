// foldcheck-case: 1
// title: The conversion of `resize` ignores a narrower result
// dialect: tosa
// where: `GenericResizeConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-int-invalid-ir
// cause: pattern:GenericResizeConverter
// condition: breaks down on tosa.resize, float or i1 or i4 or i16 or i32 or i48 or i64 or unsigned operands and a narrower result
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.resize (i32) -> i8
// detail:   cause     'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('i8')
// detail:   pattern   GenericResizeConverter
func.func @f(%arg0: tensor<1x2x1x1xi32> {foldcheck.input = dense<0> : tensor<1x2x1x1xi32>}) -> tensor<1x2x1x1xi8> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = NEAREST_NEIGHBOR} : (tensor<1x2x1x1xi32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x1x1xi8>
  return %2 : tensor<1x2x1x1xi8>
}
