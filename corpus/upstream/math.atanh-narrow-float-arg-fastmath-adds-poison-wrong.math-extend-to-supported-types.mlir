// foldcheck-case: 1
// title: Extending keeps `ninf`, though the wider format has the infinity that the narrow one lacks
// dialect: math
// where: `ExtendToSupportedTypesRewritePattern`
// pipeline: math-extend-to-supported-types
// signature: math.atanh-narrow-float-arg-fastmath-adds-poison-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.atanh or math.cosh or math.exp or math.exp2 or math.expm1 or math.sinh, f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2FNUZ or f8E8M0FNU operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of math.atanh (f8E8M0FNU) -> f8E8M0FNU
// detail:   inputs    %arg0 = 1.0
// detail:   operands  1.0
// detail:   expected  nan (any bits)   MLIR math.atanh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
func.func @f(%arg0: f8E8M0FNU {foldcheck.input = 1.000000e+00 : f8E8M0FNU}) -> f8E8M0FNU {
  %0 = math.atanh %arg0 fastmath<ninf> : f8E8M0FNU
  return %0 : f8E8M0FNU
}
