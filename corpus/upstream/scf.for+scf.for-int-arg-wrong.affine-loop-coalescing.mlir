// foldcheck-case: 1
// title: Coalescing multiplies two negative trip counts
// dialect: scf
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for-int-arg-wrong
// cause: pass:affine-loop-coalescing
// condition: needs scf.for, scf.for and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i32, i32, i32, i32) -> i32
// detail:   ops       scf.for, scf.for
// detail:   inputs    %arg0 = -2, %arg1 = -3, %arg2 = 1, %arg3 = 0, %arg4 = 0, %arg5 = 1
// detail:   operands  0, -2, 1, 0
// detail:   expected  0 (0x00000000)   MLIR scf.for: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// output: func.func @f(%arg0: i32 {foldcheck.input = -2 : i32}, %arg1: i32 {foldcheck.input = -3 : i32}, %arg2: i32 {foldcheck.input = 1 : i32}, %arg3: i32 {foldcheck.input = 0 : i32}, %arg4: i32 {foldcheck.input = 0 : i32}, %arg5: i32 {foldcheck.input = 1 : i32}) -> i32 {
// output:   %0 = arith.subi %arg0, %arg4 : i32
// output:   %1 = arith.ceildivsi %0, %arg5 : i32
// output:   %c0_i32 = arith.constant 0 : i32
// output:   %c1_i32 = arith.constant 1 : i32
// output:   %2 = arith.subi %arg1, %arg4 : i32
// output:   %3 = arith.ceildivsi %2, %arg5 : i32
// output:   %c0_i32_0 = arith.constant 0 : i32
// output:   %c1_i32_1 = arith.constant 1 : i32
// output:   %4 = arith.muli %1, %3 : i32
// output:   %5 = scf.for %arg6 = %c0_i32 to %4 step %c1_i32 iter_args(%arg7 = %arg3) -> (i32)  : i32 {
// output:     %6 = arith.remsi %arg6, %3 : i32
// output:     %7 = arith.divsi %arg6, %3 : i32
// output:     %8 = arith.muli %6, %arg5 : i32
// output:     %9 = arith.addi %8, %arg4 : i32
// output:     %10 = arith.muli %7, %arg5 : i32
// output:     %11 = arith.addi %10, %arg4 : i32
// output:     scf.yield %arg2 : i32
// output:   }
// output:   return %5 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -2 : i32}, %arg1: i32 {foldcheck.input = -3 : i32}, %arg2: i32 {foldcheck.input = 1 : i32}, %arg3: i32 {foldcheck.input = 0 : i32}, %arg4: i32 {foldcheck.input = 0 : i32}, %arg5: i32 {foldcheck.input = 1 : i32}) -> i32 {
  %0 = scf.for %arg6 = %arg4 to %arg0 step %arg5 iter_args(%arg7 = %arg3) -> (i32)  : i32 {
    %1 = scf.for %arg8 = %arg4 to %arg1 step %arg5 iter_args(%arg9 = %arg7) -> (i32)  : i32 {
      scf.yield %arg2 : i32
    }
    scf.yield %1 : i32
  }
  return %0 : i32
}
