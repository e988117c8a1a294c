// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.transfer_write-float-arg-adds-undefined-wrong
// cause: fold:vector.transfer_write
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.transfer_write (f32, f32, index, index) -> f32
// detail:   inputs    %arg0 = [[0.0]], %arg1 = [[0.0]], %arg2 = 0
// detail:   expected  [[0.0]]   MLIR vector.transfer_write: results are exact
// detail:   folded    undefined: an axis marked in_bounds is out of bounds
// output: func.func @f(%arg0: vector<1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: index {foldcheck.input = 0 : index}) -> tensor<1x1xf32> {
// output:   %c-1 = arith.constant -1 : index
// output:   %0 = vector.transfer_write %arg0, %arg1[%c-1, %arg2] {in_bounds = [true, false]} : vector<1x1xf32>, tensor<1x1xf32>
// output:   return %0 : tensor<1x1xf32>
// output: }
func.func @f(%arg0: vector<1x1xf32> {foldcheck.input = dense<0.000000e+00> : vector<1x1xf32>}, %arg1: tensor<1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1xf32>}, %arg2: index {foldcheck.input = 0 : index}) -> tensor<1x1xf32> {
  %c-1 = arith.constant -1 : index
  %0 = vector.transfer_write %arg0, %arg1[%c-1, %arg2] : vector<1x1xf32>, tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}
