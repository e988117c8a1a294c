// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.tanh-narrow-float-nan-wrong
// cause: fold:arith.mulf
// condition: needs math.tanh, bf16 or f4E2M1FN or f6E3M2FN or f8E3M4 or f8E4M3 or f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2 or f8E5M2FNUZ or f8E8M0FNU or f16 operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of math.tanh (f8E8M0FNU) -> f8E8M0FNU
// detail:   operands  0.5
// detail:   expected  0.5 (0x7E)   MLIR math.tanh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   math.tanh
// output: func.func @f() -> f8E8M0FNU {
// output:   %cst = arith.constant 1.000000e+00 : f8E8M0FNU
// output:   %cst_0 = arith.constant -1.000000e+00 : f8E8M0FNU
// output:   %0 = math.exp %cst_0 : f8E8M0FNU
// output:   %1 = arith.subf %cst, %0 : f8E8M0FNU
// output:   %2 = arith.addf %0, %cst : f8E8M0FNU
// output:   %3 = arith.divf %1, %2 : f8E8M0FNU
// output:   return %3 : f8E8M0FNU
// output: }
func.func @f() -> f8E8M0FNU {
  %cst = arith.constant 5.000000e-01 : f8E8M0FNU
  %0 = math.tanh %cst : f8E8M0FNU
  return %0 : f8E8M0FNU
}
