// foldcheck-case: 1
// title: A transfer that is marked `in_bounds` is hoisted out of a loop that makes no trip
// dialect: vector
// where: The pass
// arguable: The op is marked speculatable.
// pipeline: loop-invariant-code-motion
// signature: affine.parallel+vector.transfer_write-index-to-float-to-int-arg-in-bounds-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable vector op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> f32
// detail:   ops       affine.parallel, vector.transfer_write
// detail:   inputs    %arg0 = 0, %arg1 = 1, %arg2 = [0], %arg3 = 0.0, %arg4 = [0]
// detail:   expected  0.0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: an axis marked in_bounds is out of bounds, in vector.transfer_write
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}, %arg2: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg3: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg4: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> f32 {
  %0 = affine.parallel (%arg5) = (1) to (symbol(%arg0) floordiv 16 - 9223372036854775807) reduce ("addf") -> (f32) {
    %1 = vector.transfer_write %arg2, %arg4[%arg1] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    affine.yield %arg3 : f32
  }
  return %0 : f32
}
