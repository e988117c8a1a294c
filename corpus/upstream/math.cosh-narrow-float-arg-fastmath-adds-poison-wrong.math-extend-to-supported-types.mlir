// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// signature: math.cosh-narrow-float-arg-fastmath-adds-poison-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs f8E4M3FN operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of math.cosh (f8E4M3FN) -> f8E4M3FN
// detail:   inputs    %arg0 = 448.0
// detail:   operands  448.0
// detail:   expected  nan (any bits)   MLIR math.cosh: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
// output: func.func @f(%arg0: f8E4M3FN {foldcheck.input = 4.480000e+02 : f8E4M3FN}) -> f8E4M3FN {
// output:   %0 = arith.extf %arg0 fastmath<contract> : f8E4M3FN to f32
// output:   %1 = math.cosh %0 fastmath<ninf> : f32
// output:   %2 = arith.truncf %1 fastmath<contract> : f32 to f8E4M3FN
// output:   return %2 : f8E4M3FN
// output: }
func.func @f(%arg0: f8E4M3FN {foldcheck.input = 4.480000e+02 : f8E4M3FN}) -> f8E4M3FN {
  %0 = math.cosh %arg0 fastmath<ninf> : f8E4M3FN
  return %0 : f8E4M3FN
}
