// foldcheck-case: 1
// title: `unpack` of `pack` is removed, though it keeps fewer elements
// dialect: linalg
// where: `UnPackOp::canonicalize`
// arguable: The description lets the result be smaller than the tiles, and also calls a tile that does not divide its axis undefined.
// pipeline: canonicalize
// signature: linalg.pack+linalg.unpack-int-arg-dynamic-shape-wrong
// cause: pattern:linalg.unpack
// condition: needs linalg.pack, linalg.unpack and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.unpack (i32, i32, index, index) -> i32
// detail:   ops       linalg.pack, linalg.unpack
// detail:   inputs    %arg0 = [[0, 0], [0, 0]], %arg1 = [[[[0, 0], [0, 0]]]], %arg2 = [[0]]
// detail:   expected  shape [1, 1]   MLIR linalg.unpack: results are exact
// detail:   folded    shape [2, 2]
// detail:   pattern   linalg.unpack
// output: func.func @f(%arg0: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}, %arg1: tensor<?x1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2x2xi32>}, %arg2: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x?xi32> {
// output:   return %arg0 : tensor<?x?xi32>
// output: }
func.func @f(%arg0: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<2x2xi32>}, %arg1: tensor<?x1x?x?xi32> {foldcheck.input = dense<0> : tensor<1x1x2x2xi32>}, %arg2: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x?xi32> {
  %c2 = arith.constant 2 : index
  %pack = linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [%c2, %c2] into %arg1 : tensor<?x?xi32> -> tensor<?x1x?x?xi32>
  %unpack = linalg.unpack %pack inner_dims_pos = [0, 1] inner_tiles = [%c2, %c2] into %arg2 : tensor<?x1x?x?xi32> -> tensor<?x?xi32>
  return %unpack : tensor<?x?xi32>
}
