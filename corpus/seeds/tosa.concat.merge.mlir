// foldcheck-case: 1
// pipeline: fold-exact
// covers: tosa.concat.merge
func.func @f(%arg0: tensor<1x1x1xi4> {foldcheck.input = dense<3> : tensor<1x1x1xi4>}) -> tensor<1x4x1xi4> {
  %0 = "tosa.const"() <{values = dense<-7> : tensor<1x1x1xi4>}> : () -> tensor<1x1x1xi4>
  %1 = "tosa.const"() <{values = dense<-7> : tensor<1x1x1xi4>}> : () -> tensor<1x1x1xi4>
  %2 = tosa.concat %arg0, %0 {axis = 1 : i32} : (tensor<1x1x1xi4>, tensor<1x1x1xi4>) -> tensor<1x2x1xi4>
  %3 = tosa.concat %2, %1, %0 {axis = 1 : i32} : (tensor<1x2x1xi4>, tensor<1x1x1xi4>, tensor<1x1x1xi4>) -> tensor<1x4x1xi4>
  return %3 : tensor<1x4x1xi4>
}
