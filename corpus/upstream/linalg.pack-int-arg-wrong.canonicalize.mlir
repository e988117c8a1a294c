// foldcheck-case: 1
// title: `pack` of a splat ignores a padding value that is no constant
// dialect: linalg
// where: The fold of `linalg.pack`
// pipeline: canonicalize
// signature: linalg.pack-int-arg-wrong
// cause: fold:linalg.pack
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.pack (i32, i32, i32) -> i32
// detail:   inputs    %arg0 = 0, %arg1 = [[0, 0]]
// detail:   operands  [0, 1]: [1], [[0, 0]], 0
// detail:   expected  0 (0x00000000)   MLIR linalg.pack: results are exact
// detail:   folded    1 (0x00000001)   1 of 2 elements differ
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x2xi32> {
// output:   %cst = arith.constant dense<1> : tensor<1x2xi32>
// output:   return %cst : tensor<1x2xi32>
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}) -> tensor<1x2xi32> {
  %cst = arith.constant dense<1> : tensor<1xi32>
  %pack = linalg.pack %cst padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi32> -> tensor<1x2xi32>
  return %pack : tensor<1x2xi32>
}
