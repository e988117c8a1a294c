// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// signature: math.absf-narrow-float-arg-nan-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.absf and bf16 or f8E4M3FN or f8E5M2 or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.absf (f16) -> f16
// detail:   inputs    %arg0 = nan
// detail:   operands  nan
// detail:   expected  nan (0x7E00)   MLIR math.absf: results are exact
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
func.func @f(%arg0: f16 {foldcheck.input = 0x7E00 : f16}) -> f16 {
  %0 = math.absf %arg0 : f16
  return %0 : f16
}
