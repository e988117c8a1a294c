// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg-named)
// signature: tosa.max_pool2d-dynamic-invalid-ir
// cause: pattern:MaxPool2dConverter
// condition: breaks down on tosa.max_pool2d and an unranked tensor
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.max_pool2d (i32) -> i32
// detail:   cause     'tensor.pad' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xi32>'
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x1x2x1xi32>}) -> tensor<1x1x1x1xi32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<*xi32>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
