// foldcheck-case: 1
// title: Coalescing an empty loop gives a basis of zero
// dialect: scf
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for-index-invalid-ir
// cause: pass:affine-loop-coalescing
// condition: breaks down on scf.for, scf.for and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.for (index, index, index, index) -> index
// detail:   ops       scf.for, scf.for
// detail:   cause     'affine.delinearize_index' op no basis element may be statically non-positive
func.func @f(%arg0: index {foldcheck.input = 1 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}) -> index {
  %c-1 = arith.constant -1 : index
  %0 = scf.for %arg5 = %c-1 to %c-1 step %arg0 iter_args(%arg6 = %arg1) -> (index) {
    %1 = scf.for %arg7 = %arg3 to %arg4 step %arg2 iter_args(%arg8 = %arg6) -> (index) {
      scf.yield %arg8 : index
    }
    scf.yield %1 : index
  }
  return %0 : index
}
