// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.select-float-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.select and float or i1 or i4 or i8 or i16 or i32 or i64 or unsigned operands
// verdict: crash
// scope: spec
// headline: crash on stablehlo.select (i1, f32, f32) -> f32
// detail:   cause     the tool was killed by signal 11 (Segmentation fault): ElementsAttr does not provide iteration facilities for type `bool`, see attribute: dense_resource<blobC44BDFF4074EECDB> : tensor<1x1x1x1x1x1x1xi1>
func.func @f(%arg0: tensor<1x1x1x1x1x1x1xf32> {foldcheck.input = dense<1.286250e+02> : tensor<1x1x1x1x1x1x1xf32>}, %arg1: tensor<1x1x1x1x1x1x1xf32> {foldcheck.input = dense<-0.150634766> : tensor<1x1x1x1x1x1x1xf32>}) -> tensor<1x1x1x1x1x1x1xf32> {
  %0 = "stablehlo.constant"() <{value = dense_resource<blobC44BDFF4074EECDB> : tensor<1x1x1x1x1x1x1xi1>}> : () -> tensor<1x1x1x1x1x1x1xi1>
  %1 = "stablehlo.select"(%0, %arg0, %arg1) : (tensor<1x1x1x1x1x1x1xi1>, tensor<1x1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1x1xf32>
  return %1 : tensor<1x1x1x1x1x1x1xf32>
}

{-#
  dialect_resources: {
    builtin: {
      blobC44BDFF4074EECDB: "0x0800000000"
    }
  }
#-}
