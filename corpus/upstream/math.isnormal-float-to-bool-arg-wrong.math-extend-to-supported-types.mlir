// foldcheck-case: 1
// title: `isnormal` is asked of the extended value, in which a subnormal is normal
// dialect: math
// where: `ExtendToSupportedTypesRewritePattern`
// pipeline: math-extend-to-supported-types
// signature: math.isnormal-float-to-bool-arg-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.isnormal and f8E4M3FN or f8E5M2 or f16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.isnormal (f16) -> i1
// detail:   inputs    %arg0 = 7.6e-06
// detail:   operands  7.6e-06
// detail:   expected  false (0x0)   MLIR math.isnormal: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
func.func @f(%arg0: f16 {foldcheck.input = 7.629390e-06 : f16}) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}
