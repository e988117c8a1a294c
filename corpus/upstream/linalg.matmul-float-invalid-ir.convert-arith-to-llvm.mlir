// foldcheck-case: 1
// title: Lowering `arith` inside a named contraction breaks its verifier
// dialect: linalg
// where: `VectorConvertToLLVMPattern`
// arguable: Such ops are meant to be lowered before `arith` is.
// pipeline: convert-arith-to-llvm
// signature: linalg.matmul-float-invalid-ir
// cause: pattern:VectorConvertToLLVMPattern
// condition: breaks down on linalg.matmul and bf16 or f16 or f32 or f64 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.matmul (f32, f32, f32) -> f32
// detail:   cause     expected add/mul op in the body
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg1 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
