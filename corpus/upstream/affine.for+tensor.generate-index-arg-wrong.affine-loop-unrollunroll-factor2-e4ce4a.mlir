// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+tensor.generate-index-arg-wrong
// cause: pass:affine-loop-unroll
// condition: needs affine.for and tensor.generate
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index, index
// detail:   ops       affine.for, tensor.generate
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   operands  0, 0
// detail:   expected  19 (0x0000000000000013)   MLIR affine.for: results are exact
// detail:   folded    -1 (0xFFFFFFFFFFFFFFFF)   1 of 1 elements differ
// output: #map = affine_map<(d0) -> (d0 + 20)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<index> {foldcheck.input = dense<0> : tensor<index>}) -> tensor<index> {
// output:     %c-1 = arith.constant -1 : index
// output:     %c39 = arith.constant 39 : index
// output:     %generated = tensor.generate  {
// output:       tensor.yield %arg0 : index
// output:     } : tensor<index>
// output:     %0 = affine.apply #map(%c-1)
// output:     %generated_0 = tensor.generate  {
// output:       tensor.yield %c-1 : index
// output:     } : tensor<index>
// output:     %generated_1 = tensor.generate  {
// output:       tensor.yield %c-1 : index
// output:     } : tensor<index>
// output:     return %generated_1 : tensor<index>
// output:   }
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<index> {foldcheck.input = dense<0> : tensor<index>}) -> tensor<index> {
  %0:2 = affine.for %arg2 = -1 to 42 step 20 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, tensor<index>) {
    %generated = tensor.generate  {
      tensor.yield %arg3 : index
    } : tensor<index>
    affine.yield %arg2, %generated : index, tensor<index>
  }
  return %0#1 : tensor<index>
}
