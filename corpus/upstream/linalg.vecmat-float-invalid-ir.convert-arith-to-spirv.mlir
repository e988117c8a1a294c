// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.vecmat-float-invalid-ir
// cause: pass:convert-arith-to-spirv
// condition: breaks down on linalg.vecmat and bf16 or f16 or f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.vecmat (f32, f32, f32) -> f32
// detail:   cause     expected add/mul op in the body
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
  %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<1xf32>, tensor<1x1xf32>) outs(%arg2 : tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
