// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.table.constant
func.func @f() -> tensor<2x1x2xi32> {
  %cst = arith.constant dense<1> : tensor<2x1x2xi16>
  %cst_0 = arith.constant dense<-1> : tensor<513xi16>
  %0 = tosa.table %cst, %cst_0 : (tensor<2x1x2xi16>, tensor<513xi16>) -> tensor<2x1x2xi32>
  return %0 : tensor<2x1x2xi32>
}
