// foldcheck-case: 1
// title: `extf` makes infinity of the NaN of f8E8M0FNU
// dialect: arith
// where: `IEEEFloat::convert`
// pipeline: int-range-optimizations
// signature: arith.extf-float-to-wider-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.extf (f8E8M0FNU) -> f32
// detail:   operands  nan
// detail:   expected  nan (any bits)   MLIR arith.extf: results are exact
// detail:   folded    inf (0x7F800000)   1 of 1 elements differ
// output: func.func @f() -> f32 {
// output:   %cst = arith.constant 0x7F800000 : f32
// output:   return %cst : f32
// output: }
func.func @f() -> f32 {
  %cst = arith.constant 0xFF : f8E8M0FNU
  %0 = arith.extf %cst : f8E8M0FNU to f32
  return %0 : f32
}
