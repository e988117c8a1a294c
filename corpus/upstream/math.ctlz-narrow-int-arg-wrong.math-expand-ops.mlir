// foldcheck-case: 1
// title: The expansion of `ctlz` miscounts in a width that is no power of two
// dialect: math
// where: `math.ctlz`
// pipeline: math-expand-ops
// signature: math.ctlz-narrow-int-arg-wrong
// cause: pattern:math.ctlz
// condition: needs math.ctlz and i7 or i24 or i48 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.ctlz (i7) -> i7
// detail:   inputs    %arg0 = 1
// detail:   operands  1
// detail:   expected  6 (0x06)   MLIR math.ctlz: results are exact
// detail:   folded    4 (0x04)   1 of 1 elements differ
// detail:   pattern   math.ctlz
// output: func.func @f(%arg0: i7 {foldcheck.input = 1 : i7}) -> i7 {
// output:   %c7_i7 = arith.constant 7 : i7
// output:   %c63_i7 = arith.constant 63 : i7
// output:   %c1_i7 = arith.constant 1 : i7
// output:   %c0_i7 = arith.constant 0 : i7
// output:   %c3_i7 = arith.constant 3 : i7
// output:   %c15_i7 = arith.constant 15 : i7
// output:   %0 = arith.cmpi ule, %arg0, %c15_i7 : i7
// output:   %1 = arith.shli %arg0, %c3_i7 : i7
// output:   %2 = arith.select %0, %1, %arg0 : i7
// output:   %3 = arith.select %0, %c3_i7, %c0_i7 : i7
// output:   %4 = arith.cmpi ule, %2, %c63_i7 : i7
// output:   %5 = arith.addi %3, %c1_i7 : i7
// output:   %6 = arith.select %4, %5, %3 : i7
// output:   %7 = arith.cmpi eq, %arg0, %c0_i7 : i7
// output:   %8 = arith.select %7, %c7_i7, %6 : i7
// output:   return %8 : i7
// output: }
func.func @f(%arg0: i7 {foldcheck.input = 1 : i7}) -> i7 {
  %0 = math.ctlz %arg0 : i7
  return %0 : i7
}
