// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.avg_pool2d.constant
func.func @f() -> tensor<1x1x1x2xi8> {
  %cst = arith.constant dense<[[[[-11, 7]]]]> : tensor<1x1x1x2xi8>
  %cst_0 = arith.constant dense<-119> : tensor<1xi8>
  %cst_1 = arith.constant dense<0> : tensor<1xi8>
  %0 = tosa.avg_pool2d %cst, %cst_0, %cst_1 {acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x1x1x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %0 : tensor<1x1x1x2xi8>
}
