// foldcheck-case: 1
// pipeline: fold-exact
// covers: ttir.typecast.constant
func.func @f() -> tensor<2x2xi48> {
  %cst = arith.constant dense<-11.1855469> : tensor<2x2xf32>
  %0 = "ttir.typecast"(%cst) : (tensor<2x2xf32>) -> tensor<2x2xi48>
  return %0 : tensor<2x2xi48>
}
