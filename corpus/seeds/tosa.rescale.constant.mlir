// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.rescale.constant
func.func @f() -> tensor<i8> {
  %cst = arith.constant dense<1> : tensor<i48>
  %cst_0 = arith.constant dense<32766> : tensor<1xi16>
  %cst_1 = arith.constant dense<2> : tensor<1xi8>
  %cst_2 = arith.constant dense<0> : tensor<1xi48>
  %cst_3 = arith.constant dense<-1> : tensor<1xi8>
  %0 = tosa.rescale %cst, %cst_0, %cst_1, %cst_2, %cst_3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = INEXACT_ROUND, scale32 = false} : (tensor<i48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi8>) -> tensor<i8>
  return %0 : tensor<i8>
}
