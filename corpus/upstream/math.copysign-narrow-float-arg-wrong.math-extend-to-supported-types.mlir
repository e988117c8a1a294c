// foldcheck-case: 1
// title: `absf` and `copysign` go through casts that lose the bits of a NaN
// dialect: math
// where: `ExtendToSupportedTypesRewritePattern`
// arguable: The sign and payload of a NaN seldom matter.
// pipeline: math-extend-to-supported-types
// signature: math.copysign-narrow-float-arg-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.copysign and bf16 or f8E4M3FN or f8E5M2 or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.copysign (f16, f16) -> f16
// detail:   inputs    %arg0 = nan, %arg1 = 1.0
// detail:   operands  1.0, nan
// detail:   expected  1.0 (0x3C00)   MLIR math.copysign: results are exact
// detail:   folded    unknown   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
func.func @f(%arg0: f16 {foldcheck.input = 0x7D00 : f16}, %arg1: f16 {foldcheck.input = 1.000000e+00 : f16}) -> f16 {
  %0 = math.copysign %arg1, %arg0 : f16
  return %0 : f16
}
