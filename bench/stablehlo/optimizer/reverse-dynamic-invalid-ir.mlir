// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.reverse-dynamic-invalid-ir
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.reverse and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from stablehlo.reverse (f32) -> f32
// detail:   cause     type of return operand 0 ('tensor<1x2xf32>') doesn't match function result type ('tensor<?x2xf32>') in function @f
func.func @f(%arg0: tensor<1x2xf32> {foldcheck.input = dense<[[-3.40282347E+38, 0x7F800000]]> : tensor<1x2xf32>}) -> tensor<?x2xf32> {
  %0 = "stablehlo.reverse"(%arg0) <{dimensions = array<i64>}> : (tensor<1x2xf32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}
