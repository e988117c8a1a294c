// foldcheck-case: 1
// title: The bounds of `tensor.dim` at a negative position
// dialect: tensor
// where: `SimplifyAffineMinOp`
// arguable: The op would be undefined if it ran.
// pipeline: func.func(affine-simplify-min-max)
// signature: tensor.dim+affine.min-int-crash
// cause: pattern:SimplifyAffineMinOp
// condition: breaks down on affine.min and tensor.dim
// verdict: crash
// scope: spec
// headline: crash on affine.min (index, index) -> index
// detail:   ops       tensor.dim, affine.min
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    pattern:SimplifyAffineMinOp
#map = affine_map<()[s0, s1] -> (s0, 1)>
module {
  func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: index {foldcheck.input = 0 : index}) -> index {
    %c-1 = arith.constant -1 : index
    %dim = tensor.dim %arg0, %c-1 : tensor<1xi32>
    %0 = affine.min #map()[%dim, %arg1]
    return %0 : index
  }
}
