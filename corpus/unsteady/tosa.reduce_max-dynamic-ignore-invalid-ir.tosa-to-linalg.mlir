// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.reduce_max-dynamic-ignore-invalid-ir
// cause: pass:tosa-to-linalg
// condition: breaks down on tosa.reduce_max or tosa.reduce_min and a dynamic size
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reduce_max (f32) -> f32
// detail:   cause     'arith.constant' op attribute 'value' failed to satisfy constraint: TypedAttr instance
func.func @f(%arg0: tensor<2x4x2xf32> {foldcheck.input = dense<[[[-6.500000e+01, -1.500000e+00], [-5.000000e-01, 5.400000e+01], [-5.300000e+01, -2.000000e+00], [3.000000e+00, 4.000000e+00]], [[-7.500000e+00, -5.000000e-01], [-9.500000e+00, -5.700000e+01], [0.000000e+00, 5.000000e-01], [0.000000e+00, -3.000000e+00]]]> : tensor<2x4x2xf32>}) -> tensor<?x?x?xf32> {
  %0 = tosa.reduce_max %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x4x2xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}
