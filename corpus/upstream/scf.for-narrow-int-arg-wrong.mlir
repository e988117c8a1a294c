// foldcheck-case: 1
// title: A loop is removed when the distance of its bounds overflows
// dialect: scf
// where: `SimplifyTrivialLoops`
// pipeline: canonicalize
// signature: scf.for-narrow-int-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i8, i8, i8, i8) -> i8
// detail:   inputs    %arg0 = 0, %arg1 = 1
// detail:   operands  -1, 127, 1, 0
// detail:   expected  -1 (0xFF)   MLIR scf.for: results are exact
// detail:   folded    0 (0x00)   1 of 1 elements differ
// detail:   pattern   SimplifyTrivialLoops
// output: func.func @f(%arg0: i8 {foldcheck.input = 0 : i8}, %arg1: i8 {foldcheck.input = 1 : i8}) -> i8 {
// output:   return %arg0 : i8
// output: }
func.func @f(%arg0: i8 {foldcheck.input = 0 : i8}, %arg1: i8 {foldcheck.input = 1 : i8}) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %c127_i8 = arith.constant 127 : i8
  %0 = scf.for %arg2 = %c-1_i8 to %c127_i8 step %arg1 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
    scf.yield %c-1_i8 : i8
  }
  return %0 : i8
}
