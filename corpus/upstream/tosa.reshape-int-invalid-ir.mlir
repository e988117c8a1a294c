// foldcheck-case: 1
// title: `reshape` of a constant keeps a size of -1
// dialect: tosa
// where: `ReshapeOp::fold`
// pipeline: canonicalize
// signature: tosa.reshape-int-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.reshape (i32) -> i32
// detail:   cause     a constant's data does not fit its type tensor<-1xi32>
func.func @f() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[[0, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.reshape %0, %1 : (tensor<1x2xi32>, !tosa.shape<1>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}
