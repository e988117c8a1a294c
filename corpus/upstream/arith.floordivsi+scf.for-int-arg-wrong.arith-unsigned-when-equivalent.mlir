// foldcheck-case: 1
// pipeline: arith-unsigned-when-equivalent
// signature: arith.floordivsi+scf.for-int-arg-wrong
// cause: pattern:ConvertOpToUnsigned
// condition: needs scf.for and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i32, i32, i32, i32) -> i32
// detail:   ops       arith.floordivsi, scf.for
// detail:   inputs    %arg0 = -21, %arg1 = 17895697, %arg2 = 0
// detail:   operands  0, -21, 17895697, 0
// detail:   expected  -8947857 (0xFF77776F)   MLIR scf.for: results are exact
// detail:   folded    2138535791 (0x7F77776F)   1 of 1 elements differ
// detail:   pattern   ConvertOpToUnsigned<mlir::arith::FloorDivSIOp, mlir::arith::DivUIOp>
// output: func.func @f(%arg0: i32 {foldcheck.input = -21 : i32}, %arg1: i32 {foldcheck.input = 17895697 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}) -> i32 {
// output:   %c0_i32 = arith.constant 0 : i32
// output:   %0 = scf.for unsigned %arg3 = %c0_i32 to %arg0 step %arg1 iter_args(%arg4 = %arg2) -> (i32)  : i32 {
// output:     %c2_i32 = arith.constant 2 : i32
// output:     %1 = arith.divui %arg3, %c2_i32 : i32
// output:     scf.yield %1 : i32
// output:   }
// output:   return %0 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -21 : i32}, %arg1: i32 {foldcheck.input = 17895697 : i32}, %arg2: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = scf.for unsigned %arg3 = %c0_i32 to %arg0 step %arg1 iter_args(%arg4 = %arg2) -> (i32)  : i32 {
    %c2_i32 = arith.constant 2 : i32
    %1 = arith.floordivsi %arg3, %c2_i32 : i32
    scf.yield %1 : i32
  }
  return %0 : i32
}
