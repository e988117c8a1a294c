// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.argmax-float-to-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:ArgMaxConverter
// condition: needs tosa.argmax and a dynamic size
// verdict: wrong
// scope: dialect
// headline: wrong fold of tosa.argmax (f32) -> i32
// detail:   inputs    %arg0 = [[[0.0, 0.0]]]
// detail:   expected  [[0, 0]]   TOSA 1.0 ARGMAX (2.3.1): results are exact, but subnormals may be flushed
// detail:   folded    undefined: the operands' sizes disagree, in linalg.generic
// detail:   pattern   ArgMaxConverter
// output: #map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// output: #map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
// output: module {
// output:   func.func @f(%arg0: tensor<1x1x?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}) -> tensor<?x2xi32> {
// output:     %c2 = arith.constant 2 : index
// output:     %dim = tensor.dim %arg0, %c2 : tensor<1x1x?xf32>
// output:     %0 = tensor.empty(%dim) : tensor<?x2xi32>
// output:     %c0_i32 = arith.constant 0 : i32
// output:     %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<?x2xi32>) -> tensor<?x2xi32>
// output:     %2 = tensor.empty(%dim) : tensor<?x2xf32>
// output:     %cst = arith.constant -3.40282347E+38 : f32
// output:     %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<?x2xf32>) -> tensor<?x2xf32>
// output:     %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0 : tensor<1x1x?xf32>) outs(%1, %3 : tensor<?x2xi32>, tensor<?x2xf32>) {
// output:     ^bb0(%in: f32, %out: i32, %out_0: f32):
// output:       %5 = linalg.index 0 : index
// output:       %6 = arith.index_cast %5 : index to i32
// output:       %7 = arith.cmpf ugt, %in, %out_0 : f32
// output:       %8 = arith.cmpf ord, %out_0, %out_0 : f32
// output:       %9 = arith.andi %7, %8 : i1
// output:       %10 = arith.select %9, %in, %out_0 : f32
// output:       %11 = arith.select %9, %6, %out : i32
// output:       linalg.yield %11, %10 : i32, f32
// output:     } -> (tensor<?x2xi32>, tensor<?x2xf32>)
// output:     return %4#0 : tensor<?x2xi32>
// output:   }
// output: }
func.func @f(%arg0: tensor<1x1x?xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x2xf32>}) -> tensor<?x2xi32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<1x1x?xf32>) -> tensor<?x2xi32>
  return %0 : tensor<?x2xi32>
}
