// foldcheck-case: 1
// pipeline: linalg-fuse-elementwise-ops
// signature: linalg.broadcast-int-crash
// cause: pattern:FoldConstantTranspose
// condition: breaks down on linalg.broadcast
// verdict: crash
// scope: spec
// headline: crash on linalg.broadcast (i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:FoldConstantTranspose
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %cst = arith.constant dense<0> : tensor<i32>
  %broadcasted = linalg.broadcast ins(%cst : tensor<i32>) outs(%arg0 : tensor<i32>) dimensions = [] 
  return %broadcasted : tensor<i32>
}
