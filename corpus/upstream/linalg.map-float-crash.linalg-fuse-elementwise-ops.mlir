// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: linalg.map-float-crash
// cause: pattern:FoldConstantTranspose
// condition: breaks down on linalg.map
// verdict: crash
// scope: spec
// headline: crash on linalg.map (f32, f32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:FoldConstantTranspose
func.func @f(%arg0: tensor<f32> {foldcheck.input = dense<0.000000e+00> : tensor<f32>}) -> tensor<f32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<f32>
  %mapped = linalg.map ins(%cst : tensor<f32>) outs(%arg0 : tensor<f32>)
    (%in: f32, %init: f32) {
      linalg.yield %in : f32
    }
  return %mapped : tensor<f32>
}
