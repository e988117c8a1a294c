// foldcheck-case: 1
// unsteady: true
// pipeline: tosa-to-tensor
// signature: tosa.concat-dynamic-crash
// cause: pass:tosa-to-tensor
// condition: breaks down on tosa.concat and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.concat (i32, i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<[[[0, -19, 2147483647], [0, 46341, 258], [-307876524, -33554433, 24]], [[65535, -932853, 2202808], [-65538, 8388609, 567857220], [-65536, 19, -23]]]> : tensor<2x3x3xi32>}) -> tensor<2x3x9xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<2x3x2xi32>}> : () -> tensor<2x3x2xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<2x3x4xi32>}> : () -> tensor<2x3x4xi32>
  %2 = tosa.concat %arg0, %0, %1 {axis = 2 : i32} : (tensor<*xi32>, tensor<2x3x2xi32>, tensor<2x3x4xi32>) -> tensor<2x3x9xi32>
  return %2 : tensor<2x3x9xi32>
}
