// foldcheck-case: 1
// title: A `generic` that copies one column is replaced by its input
// dialect: linalg
// where: `EraseIdentityLinalgOp`
// pipeline: canonicalize
// signature: linalg.generic-int-arg-dynamic-shape-wrong
// cause: pattern:EraseIdentityLinalgOp
// condition: needs linalg.generic and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.generic (i32, i32) -> i32
// detail:   inputs    %arg0 = [[0, 0]], %arg1 = [[0]]
// detail:   expected  shape [1, 1]   MLIR linalg.generic: results are exact
// detail:   folded    shape [1, 2]
// detail:   pattern   EraseIdentityLinalgOp<mlir::linalg::GenericOp>
// output: func.func @f(%arg0: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}, %arg1: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x?xi32> {
// output:   %cast = tensor.cast %arg0 : tensor<1x2xi32> to tensor<?x?xi32>
// output:   return %cast : tensor<?x?xi32>
// output: }
#map = affine_map<(d0) -> (d0, 0)>
module {
  func.func @f(%arg0: tensor<1x2xi32> {foldcheck.input = dense<0> : tensor<1x2xi32>}, %arg1: tensor<?x?xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1x2xi32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
}
