// foldcheck-case: 1
// pipeline: linalg-block-pack-matmul{block-factors=2,2,2}
// signature: linalg.batch_matmul-float-arg-zero-sign-wrong
// cause: pattern:BlockPackMatmul
// condition: needs linalg.batch_matmul
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.batch_matmul (f32, f32, f32) -> f32
// detail:   inputs    %arg0 = [[[0.0]]], %arg1 = [[[-1.0]]], %arg2 = [[[-0.0]]]
// detail:   operands  [0, 0, 0]: [[[-1.0]]], [[[0.0]]], [[[-0.0]]]
// detail:   expected  -0.0 (0x80000000)   MLIR linalg.batch_matmul: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   BlockPackMatmul<mlir::linalg::BatchMatmulOp>
func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x1x1xf32> {foldcheck.input = dense<-1.000000e+00> : tensor<1x1x1xf32>}, %arg2: tensor<1x1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
  %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg2 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}
