// foldcheck-case: 1
// title: The expansion of `cosh` negates in a format without a sign
// dialect: math
// where: The fold of `arith.negf`
// pipeline: math-expand-ops
// signature: math.cosh-narrow-float-nan-wrong
// cause: fold:arith.negf
// condition: needs math.cosh or math.sinh, f8E8M0FNU operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of math.cosh (f8E8M0FNU) -> f8E8M0FNU
// detail:   operands  1.0
// detail:   expected  2.0 (0x80)   MLIR math.cosh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   math.cosh
func.func @f() -> f8E8M0FNU {
  %cst = arith.constant 1.000000e+00 : f8E8M0FNU
  %0 = math.cosh %cst : f8E8M0FNU
  return %0 : f8E8M0FNU
}
