// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-float-to-int-arg-wrong
// cause: pattern:ArgMaxConverter
// condition: needs tosa.argmax and bf16 or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.argmax (f32) -> i32
// detail:   inputs    %arg0 = [-inf, -3.4028235e+38]
// detail:   operands  [-inf, -3.4028235e+38]
// detail:   expected  1 (0x00000001)   TOSA 1.0 ARGMAX (2.3.1): results are exact, but subnormals may be flushed
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   ArgMaxConverter
func.func @f(%arg0: tensor<2xf32> {foldcheck.input = dense<[0xFF800000, -3.40282347E+38]> : tensor<2xf32>}) -> tensor<i32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}
