// foldcheck-case: 1
// title: Packing a matmul pads with +0, which turns a sum of -0 into +0
// dialect: linalg
// where: `BlockPackMatmul`
// pipeline: linalg-block-pack-matmul{block-factors=2,2,2}
// signature: linalg.matmul-float-arg-zero-sign-wrong
// cause: pattern:BlockPackMatmul
// condition: needs linalg.matmul
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.matmul (f32, f32, f32) -> f32
// detail:   inputs    %arg0 = [[-0.0]], %arg1 = [[-0.0]], %arg2 = [[0.0]]
// detail:   operands  [0, 0]: [[-0.0]], [[0.0]], [[-0.0]]
// detail:   expected  -0.0 (0x80000000)   MLIR linalg.matmul: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   BlockPackMatmul<mlir::linalg::MatmulOp>
func.func @f(%arg0: tensor<1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<-0.000000e+00> : tensor<1x1xf32>}, %arg2: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}) -> tensor<1x1xf32> {
  %0 = linalg.matmul ins(%arg0, %arg2 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg1 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
