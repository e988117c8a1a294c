// foldcheck-case: 1
// title: The range analysis of an `affine.for` that carries values
// dialect: affine
// where: The pass
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: affine.for-index-crash
// cause: pass:arith-int-range-narrowing
// condition: breaks down on affine.for and index operands
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, index, index, index, index, index) -> index, index, index, index
// detail:   cause     the subject was killed by signal 7 (Bus error)
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}, %arg7: index {foldcheck.input = 0 : index}, %arg8: index {foldcheck.input = 0 : index}) -> index {
  %0:4 = affine.for %arg9 = %arg0 to %arg0 iter_args(%arg10 = %arg1, %arg11 = %arg6, %arg12 = %arg7, %arg13 = %arg8) -> (index, index, index, index) {
    affine.yield %arg2, %arg3, %arg4, %arg5 : index, index, index, index
  }
  return %0#0 : index
}
