// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.for+shape.cstr_broadcastable-index-to-witness-arg-adds-undefined-wrong
// cause: pattern:AffineForLowering
// condition: needs affine.for, shape.cstr_broadcastable or shape.cstr_eq and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (index, index) -> index
// detail:   ops       affine.for, shape.cstr_broadcastable
// detail:   inputs    %arg0 = -9223372036854775807, %arg1 = 0, %arg2 = [0], %arg3 = [0, 0, 0]
// detail:   expected  0   MLIR affine.for: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.for
// detail:   pattern   AffineForLowering, AffineYieldOpLowering
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775807 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg3: !shape.shape {foldcheck.input = dense<0> : tensor<3xindex>}) -> index {
// output:   %c2 = arith.constant 2 : index
// output:   %0 = arith.muli %arg0, %c2 overflow<nsw> : index
// output:   %c2_0 = arith.constant 2 : index
// output:   %c0 = arith.constant 0 : index
// output:   %c-1 = arith.constant -1 : index
// output:   %1 = arith.cmpi slt, %arg0, %c0 : index
// output:   %2 = arith.subi %c-1, %arg0 : index
// output:   %3 = arith.select %1, %2, %arg0 : index
// output:   %4 = arith.divsi %3, %c2_0 : index
// output:   %5 = arith.subi %c-1, %4 : index
// output:   %6 = arith.select %1, %5, %4 : index
// output:   %c-2 = arith.constant -2 : index
// output:   %7 = arith.muli %6, %c-2 overflow<nsw> : index
// output:   %8 = arith.addi %0, %7 : index
// output:   %c0_1 = arith.constant 0 : index
// output:   %9 = arith.maxsi %8, %c0_1 : index
// output:   %c1 = arith.constant 1 : index
// output:   %c4 = arith.constant 4 : index
// output:   %10 = scf.for %arg4 = %9 to %c1 step %c4 iter_args(%arg5 = %arg1) -> (index) {
// output:     %11 = shape.cstr_broadcastable %arg2, %arg3 : tensor<1xindex>, !shape.shape
// output:     scf.yield %arg4 : index
// output:   }
// output:   return %arg1 : index
// output: }
#map = affine_map<()[s0] -> (s0 mod 2 + s0, 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = -9223372036854775807 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg3: !shape.shape {foldcheck.input = dense<0> : tensor<3xindex>}) -> index {
    %0 = affine.for %arg4 = max #map()[%arg0] to 1 step 4 iter_args(%arg5 = %arg1) -> (index) {
      %1 = shape.cstr_broadcastable %arg2, %arg3 : tensor<1xindex>, !shape.shape
      affine.yield %arg4 : index
    }
    return %arg1 : index
  }
}
