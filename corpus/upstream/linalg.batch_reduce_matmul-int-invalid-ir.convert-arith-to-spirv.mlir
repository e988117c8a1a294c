// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.batch_reduce_matmul-int-invalid-ir
// cause: pattern:ElementwiseArithOpPattern
// condition: breaks down on linalg.batch_reduce_matmul and i1 or i4 or i8 or i16 or i32 or index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.batch_reduce_matmul (i32, i32, i32) -> i32
// detail:   cause     expected add/mul op in the body
func.func @f(%arg0: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg1: tensor<1x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1xi32> {
  %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<1x1x1xi32>, tensor<1x1x1xi32>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
