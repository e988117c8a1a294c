// foldcheck-case: 1
// title: Unroll-and-jam gives an inner loop a start value that is computed after it
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.for+affine.for-index-invalid-ir
// cause: pass:affine-loop-unroll-jam
// condition: breaks down on affine.for and affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index, index) -> index
// detail:   ops       affine.for, affine.for
// detail:   cause     operand #1 does not dominate this use
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}) -> index {
  %0 = affine.for %arg2 = 1 to %arg1 step 3 iter_args(%arg3 = %arg0) -> (index) {
    %1 = affine.for %arg4 = 1 to 1 step 7 iter_args(%arg5 = %arg2) -> (index) {
      %c0 = arith.constant 0 : index
      affine.yield %c0 : index
    }
    affine.yield %1 : index
  }
  return %0 : index
}
