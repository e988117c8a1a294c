// foldcheck-case: 1
// title: Coalescing applies an affine map to an integer counter
// dialect: scf
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for-int-invalid-ir
// cause: pass:affine-loop-coalescing
// condition: breaks down on scf.for, scf.for and i1 or integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.for (index, index, index, i32) -> i32
// detail:   ops       scf.for, scf.for
// detail:   cause     'affine.apply' op operand #0 must be variadic of index, but got 'i8'
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 1 : index}, %arg4: i8 {foldcheck.input = 0 : i8}, %arg5: i8 {foldcheck.input = 0 : i8}, %arg6: i8 {foldcheck.input = 0 : i8}) -> i32 {
  %0 = scf.for %arg7 = %arg2 to %arg0 step %arg3 iter_args(%arg8 = %arg1) -> (i32) {
    %1 = scf.for %arg9 = %arg4 to %arg5 step %arg6 iter_args(%arg10 = %arg8) -> (i32)  : i8 {
      scf.yield %arg10 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
}
