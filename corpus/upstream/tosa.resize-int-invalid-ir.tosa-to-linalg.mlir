// foldcheck-case: 1
// title: The conversion of an `i16` `resize` multiplies `i48` by `i32`
// dialect: tosa
// where: `ResizeUnaryConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.resize-int-invalid-ir
// cause: pattern:ResizeUnaryConverter
// condition: breaks down on tosa.resize, float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands and a wider result
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.resize (i16) -> i48
// detail:   cause     'arith.muli' op requires the same type for all operands and results
// detail:   pattern   ResizeUnaryConverter
func.func @f(%arg0: tensor<1x1x1x1xi16> {foldcheck.input = dense<0> : tensor<1x1x1x1xi16>}) -> tensor<1x1x1x1xi48> {
  %0 = tosa.const_shape  {values = dense<[4, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.resize %arg0, %0, %1, %1 {mode = BILINEAR} : (tensor<1x1x1x1xi16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xi48>
  return %2 : tensor<1x1x1x1xi48>
}
