// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
func.func @f(%arg0: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg2: tensor<1x1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<1x1x1x1xi32> {
  %0 = linalg.mmt4d ins(%arg0, %arg1 : tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>) outs(%arg2 : tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
