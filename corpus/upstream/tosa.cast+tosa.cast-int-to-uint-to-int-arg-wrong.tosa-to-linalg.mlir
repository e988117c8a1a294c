// foldcheck-case: 1
// title: The conversion of `cast` extends an unsigned value by its sign
// dialect: tosa
// where: `PointwiseConverter`
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.cast+tosa.cast-int-to-uint-to-int-arg-wrong
// cause: pattern:PointwiseConverter
// condition: needs tosa.cast and tosa.cast
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.cast (ui32) -> i64
// detail:   ops       tosa.cast, tosa.cast
// detail:   inputs    %arg0 = [-1]
// detail:   operands  [0]: 4294967295
// detail:   expected  4294967295 (0x00000000FFFFFFFF)   TOSA 1.0 CAST (2.13.1): integer results are exact
// detail:   folded    -1 (0xFFFFFFFFFFFFFFFF)   1 of 1 elements differ
// detail:   pattern   PointwiseConverter<mlir::tosa::CastOp>
// output: #map = affine_map<(d0) -> (d0)>
// output: module {
// output:   func.func @f(%arg0: tensor<1xi48> {foldcheck.input = dense<-1> : tensor<1xi48>}) -> tensor<1xi64> {
// output:     %0 = tensor.empty() : tensor<1xi32>
// output:     %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi48>) outs(%0 : tensor<1xi32>) {
// output:     ^bb0(%in: i48, %out: i32):
// output:       %4 = arith.trunci %in : i48 to i32
// output:       linalg.yield %4 : i32
// output:     } -> tensor<1xi32>
// output:     %2 = tensor.empty() : tensor<1xi64>
// output:     %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%1 : tensor<1xi32>) outs(%2 : tensor<1xi64>) {
// output:     ^bb0(%in: i32, %out: i64):
// output:       %4 = arith.extsi %in : i32 to i64
// output:       linalg.yield %4 : i64
// output:     } -> tensor<1xi64>
// output:     return %3 : tensor<1xi64>
// output:   }
// output: }
func.func @f(%arg0: tensor<1xi48> {foldcheck.input = dense<-1> : tensor<1xi48>}) -> tensor<1xi64> {
  %0 = tosa.cast %arg0 : (tensor<1xi48>) -> tensor<1xui32>
  %1 = tosa.cast %0 : (tensor<1xui32>) -> tensor<1xi64>
  return %1 : tensor<1xi64>
}
