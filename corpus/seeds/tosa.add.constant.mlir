// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.add.constant tosa.matmul.constant
func.func @square() -> tensor<1x2x2xi32> {
  %cst = arith.constant dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>
  %cst_0 = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.add %cst, %cst : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %1 = tosa.matmul %0, %0, %cst_0, %cst_0 : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %1 : tensor<1x2x2xi32>
}
