// foldcheck-case: 1
// title: The conversion of a `slice` of size -1
// dialect: tosa
// where: `SliceConverter`
// pipeline: tosa-to-tensor
// signature: tosa.slice-int-invalid-ir
// cause: pattern:SliceConverter
// condition: breaks down on tosa.slice
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.slice (i32) -> i32
// detail:   cause     expected type to be 'tensor<?xi32>' or a rank-reduced version. (size mismatch) 
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}) -> tensor<1xi32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
