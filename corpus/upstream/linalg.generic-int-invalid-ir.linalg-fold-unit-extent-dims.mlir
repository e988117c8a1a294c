// foldcheck-case: 1
// title: Dropping unit axes makes a window's axis a loop's own
// dialect: linalg
// where: `DropUnitDims`
// pipeline: linalg-fold-unit-extent-dims
// signature: linalg.generic-int-invalid-ir
// cause: pattern:DropUnitDims
// condition: breaks down on linalg.generic
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.generic (i32, i32, i32) -> i32
// detail:   cause     'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 3, but found 2
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: tensor<2x1x3xi32> {foldcheck.input = dense<0> : tensor<2x1x3xi32>}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg3: tensor<2x1x1xi32> {foldcheck.input = dense<0> : tensor<2x1x1xi32>}) -> tensor<2x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<2x1x3xi32>, tensor<2xi32>) outs(%arg3 : tensor<2x1x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg0 : i32
    } -> tensor<2x1x1xi32>
    return %0 : tensor<2x1x1xi32>
  }
}
