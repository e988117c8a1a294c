// foldcheck-case: 1
// pipeline: func.func(affine-loop-unroll{unroll-factor=2})
// signature: affine.for+arith.extui-int-to-wider-arg-wrong
// cause: pass:affine-loop-unroll
// condition: needs affine.for and arith.extsi or arith.extui
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (i32, i32, i64) -> i32, i32, i64
// detail:   ops       affine.for, arith.extui
// detail:   inputs    %arg0 = 1, %arg1 = 0, %arg2 = 0
// detail:   operands  1, 0, 0
// detail:   expected  1 (0x0000000000000001)   MLIR affine.for: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i64 {foldcheck.input = 0 : i64}) -> i64 {
// output:   %0 = arith.extui %arg0 : i32 to i64
// output:   %1 = arith.extui %arg1 : i32 to i64
// output:   %2 = arith.extui %arg1 : i32 to i64
// output:   return %2 : i64
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: i64 {foldcheck.input = 0 : i64}) -> i64 {
  %0:3 = affine.for %arg3 = -65537 to -65477 step 20 iter_args(%arg4 = %arg0, %arg5 = %arg1, %arg6 = %arg2) -> (i32, i32, i64) {
    %1 = arith.extui %arg4 : i32 to i64
    affine.yield %arg5, %arg0, %1 : i32, i32, i64
  }
  return %0#2 : i64
}
