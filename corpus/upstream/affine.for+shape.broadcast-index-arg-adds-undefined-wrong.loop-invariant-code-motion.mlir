// foldcheck-case: 1
// title: A `shape` op that can be undefined is hoisted out of a loop that makes no trip
// dialect: shape
// where: The pass
// arguable: The op is marked speculatable, and its documentation says little of what is undefined.
// pipeline: loop-invariant-code-motion
// signature: affine.for+shape.broadcast-index-arg-adds-undefined-wrong
// cause: pass:loop-invariant-code-motion
// condition: needs a speculatable shape op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index, index) -> index
// detail:   ops       affine.for, shape.broadcast
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = [-1], %arg3 = [0]
// detail:   expected  [0]   MLIR affine.for: results are exact
// detail:   folded    undefined: an extent is negative, in shape.broadcast
#map = affine_map<(d0)[s0] -> (d0 + 1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<1xindex> {foldcheck.input = dense<-1> : tensor<1xindex>}, %arg3: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> tensor<1xindex> {
    %0 = affine.for %arg4 = #map(%arg0)[%arg1] to 1 iter_args(%arg5 = %arg3) -> (tensor<1xindex>) {
      %1 = shape.broadcast %arg2 : tensor<1xindex> -> tensor<1xindex>
      affine.yield %1 : tensor<1xindex>
    }
    return %0 : tensor<1xindex>
  }
}
