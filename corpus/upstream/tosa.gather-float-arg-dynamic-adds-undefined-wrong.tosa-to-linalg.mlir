// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.gather-float-arg-dynamic-adds-undefined-wrong
// cause: pattern:GatherConverter
// condition: needs tosa.gather and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.gather (f32, i32) -> f32
// detail:   inputs    %arg0 = [[[0.0]]], %arg1 = [[0, 0]]
// detail:   expected  [[[0.0], [0.0]]]   TOSA 1.0 GATHER (2.11.1): results are exact
// detail:   folded    undefined: the operands' sizes disagree, in linalg.generic
// detail:   pattern   GatherConverter
func.func @f(%arg0: tensor<?x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x?x1xf32> {
  %0 = tosa.gather %arg0, %arg1 : (tensor<?x1x1xf32>, tensor<1x2xi32>) -> tensor<1x?x1xf32>
  return %0 : tensor<1x?x1xf32>
}
