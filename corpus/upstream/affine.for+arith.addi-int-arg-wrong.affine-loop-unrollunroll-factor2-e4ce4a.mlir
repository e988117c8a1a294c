// foldcheck-case: 1
// title: Unrolling yields a stale carried value
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+arith.addi-int-arg-wrong
// cause: pass:affine-loop-unroll
// condition: needs affine.for
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (i32, i32) -> i32, i32
// detail:   ops       affine.for, arith.addi
// detail:   inputs    %arg0 = 0, %arg1 = 1
// detail:   operands  0, 1
// detail:   expected  2 (0x00000002)   MLIR affine.for: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// output: func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 1 : i32}) -> i32 {
// output:   %0 = arith.addi %arg0, %arg1 : i32
// output:   %1 = arith.addi %0, %arg0 : i32
// output:   %2 = arith.addi %1, %arg0 : i32
// output:   return %2 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 1 : i32}) -> i32 {
  %0:2 = affine.for %arg2 = 0 to 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (i32, i32) {
    %1 = arith.addi %arg3, %arg4 : i32
    affine.yield %1, %arg3 : i32, i32
  }
  return %0#0 : i32
}
