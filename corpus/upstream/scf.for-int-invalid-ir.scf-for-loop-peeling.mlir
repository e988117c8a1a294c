// foldcheck-case: 1
// title: Peeling applies an affine map to an integer counter
// dialect: scf
// where: `ForLoopPeelingPattern`
// pipeline: scf-for-loop-peeling
// signature: scf.for-int-invalid-ir
// cause: pattern:ForLoopPeelingPattern
// condition: breaks down on scf.for and i1 or integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.for (i32, i32, i32, i32) -> i32
// detail:   cause     'affine.apply' op operand #0 must be variadic of index, but got 'i32'
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: i32 {foldcheck.input = 0 : i32}, %arg4: i32 {foldcheck.input = 1 : i32}) -> i32 {
  %0 = scf.for %arg5 = %arg3 to %arg0 step %arg4 iter_args(%arg6 = %arg2) -> (i32)  : i32 {
    scf.yield %arg1 : i32
  }
  return %0 : i32
}
