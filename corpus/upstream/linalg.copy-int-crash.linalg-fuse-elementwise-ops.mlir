// foldcheck-case: 1
// title: The constant folding of a `copy` of rank 0
// dialect: linalg
// where: `FoldConstantTranspose`
// pipeline: linalg-fuse-elementwise-ops
// signature: linalg.copy-int-crash
// cause: pattern:FoldConstantTranspose
// condition: breaks down on linalg.copy
// verdict: crash
// scope: spec
// headline: crash on linalg.copy (i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %cst = arith.constant dense<0> : tensor<i32>
  %0 = linalg.copy ins(%cst : tensor<i32>) outs(%arg0 : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
