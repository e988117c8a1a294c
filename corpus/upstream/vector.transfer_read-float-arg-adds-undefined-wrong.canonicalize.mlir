// foldcheck-case: 1
// title: A transfer that starts far off or below zero is marked `in_bounds`
// dialect: vector
// where: The fold of `vector.transfer_read`
// arguable: The starting point may be out of bounds, but "as the index increases". The overflow of a far start holds on either reading.
// pipeline: canonicalize
// signature: vector.transfer_read-float-arg-adds-undefined-wrong
// cause: fold:vector.transfer_read
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.transfer_read (f32, index, index, index, index, f32) -> f32
// detail:   inputs    %arg0 = [[[[0.0]]]], %arg1 = 0, %arg2 = 0, %arg3 = 0, %arg4 = 0.0
// detail:   expected  [[[[0.0]]], [[[0.0]]], [[[0.0]]], [[[0.0]]], [[[0.0]]], [[[0.0]]], [[[0.0]]], [[[0.0, ... 26 more]]]]   MLIR vector.transfer_read: results are exact
// detail:   folded    undefined: an axis marked in_bounds is out of bounds
// output: func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: f32 {foldcheck.input = 0.000000e+00 : f32}) -> vector<34x1x1x1xf32> {
// output:   %c9223372036854775807 = arith.constant 9223372036854775807 : index
// output:   %0 = vector.transfer_read %arg0[%c9223372036854775807, %arg2, %arg1, %arg3], %arg4 {in_bounds = [true, false, false, false]} : tensor<1x1x1x1xf32>, vector<34x1x1x1xf32>
// output:   return %0 : vector<34x1x1x1xf32>
// output: }
func.func @f(%arg0: tensor<1x1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1x1xf32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: f32 {foldcheck.input = 0.000000e+00 : f32}) -> vector<34x1x1x1xf32> {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = vector.transfer_read %arg0[%c9223372036854775807, %arg2, %arg1, %arg3], %arg4 : tensor<1x1x1x1xf32>, vector<34x1x1x1xf32>
  return %0 : vector<34x1x1x1xf32>
}
