// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.clamp.constant
func.func @f() -> tensor<4xi16> {
  %cst = arith.constant dense<-1350> : tensor<4xi16>
  %0 = tosa.clamp %cst {max_val = -208 : i16, min_val = -32768 : i16} : (tensor<4xi16>) -> tensor<4xi16>
  return %0 : tensor<4xi16>
}
