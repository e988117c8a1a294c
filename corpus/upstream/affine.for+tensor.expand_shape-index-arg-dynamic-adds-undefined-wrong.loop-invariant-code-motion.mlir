// foldcheck-case: 1
// title: A `tensor` op that can be undefined is hoisted out of a loop that makes no trip
// dialect: tensor
// where: The pass
// arguable: The op is marked speculatable, and its documentation says little of what is undefined.
// pipeline: loop-invariant-code-motion
// signature: affine.for+tensor.expand_shape-index-arg-dynamic-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable tensor op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   ops       affine.for, tensor.expand_shape
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = [[[0]]], %arg3 = 0, %arg4 = 0, %arg5 = 0
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a group of sizes does not multiply to the operand's, in tensor.expand_shape
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<?x?x?xindex> {foldcheck.input = dense<0> : tensor<1x1x1xindex>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}) -> index {
    %0 = affine.for %arg6 = 1 to #map(%arg5) step 9223372036854775807 iter_args(%arg7 = %arg4) -> (index) {
      %expanded = tensor.expand_shape %arg2 [[0], [1, 2], [3]] output_shape [%arg3, %arg0, 0, %arg1] : tensor<?x?x?xindex> into tensor<?x?x2x?xindex>
      affine.yield %arg6 : index
    }
    return %0 : index
  }
}
