// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// signature: math.powf-narrow-float-arg-fastmath-adds-poison-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.copysign or math.powf, f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2FNUZ or f8E8M0FNU operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of math.powf (f8E8M0FNU, f8E8M0FNU) -> f8E8M0FNU
// detail:   inputs    %arg0 = 2.0, %arg1 = 512.0
// detail:   operands  2.0, 512.0
// detail:   expected  nan (any bits)   MLIR math.powf: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
func.func @f(%arg0: f8E8M0FNU {foldcheck.input = 2.000000e+00 : f8E8M0FNU}, %arg1: f8E8M0FNU {foldcheck.input = 5.120000e+02 : f8E8M0FNU}) -> f8E8M0FNU {
  %0 = math.powf %arg0, %arg1 fastmath<ninf> : f8E8M0FNU
  return %0 : f8E8M0FNU
}
