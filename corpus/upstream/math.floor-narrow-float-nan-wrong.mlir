// foldcheck-case: 1
// title: `floor`, `ceil` and `roundeven` overflow in tiny floats
// dialect: math
// where: `IEEEFloat::roundToIntegral`
// pipeline: canonicalize
// signature: math.floor-narrow-float-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of math.floor (f8E3M4) -> f8E3M4
// detail:   operands  1.0
// detail:   expected  1.0 (0x30)   MLIR math.floor: results are exact
// detail:   folded    nan (0x78)   1 of 1 elements differ
// output: func.func @f() -> f8E3M4 {
// output:   %cst = arith.constant 0x78 : f8E3M4
// output:   return %cst : f8E3M4
// output: }
func.func @f() -> f8E3M4 {
  %cst = arith.constant 1.000000e+00 : f8E3M4
  %0 = math.floor %cst : f8E3M4
  return %0 : f8E3M4
}
