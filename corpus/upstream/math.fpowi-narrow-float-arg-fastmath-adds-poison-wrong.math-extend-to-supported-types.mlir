// foldcheck-case: 1
// pipeline: math-extend-to-supported-types
// signature: math.fpowi-narrow-float-arg-fastmath-adds-poison-wrong
// cause: pattern:ExtendToSupportedTypesRewritePattern
// condition: needs math.fpowi, f8E4M3B11FNUZ or f8E4M3FN or f8E4M3FNUZ or f8E5M2FNUZ operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fpowi (f8E5M2FNUZ, i32) -> f8E5M2FNUZ
// detail:   inputs    %arg0 = 0.0, %arg1 = -1
// detail:   operands  0.0, -1
// detail:   expected  nan (any bits)   MLIR math.fpowi: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ExtendToSupportedTypesRewritePattern
// output: func.func @f(%arg0: f8E5M2FNUZ {foldcheck.input = 0.000000e+00 : f8E5M2FNUZ}, %arg1: i32 {foldcheck.input = -1 : i32}) -> f8E5M2FNUZ {
// output:   %0 = arith.extf %arg0 fastmath<contract> : f8E5M2FNUZ to f32
// output:   %1 = math.fpowi %0, %arg1 fastmath<ninf> : f32, i32
// output:   %2 = arith.truncf %1 fastmath<contract> : f32 to f8E5M2FNUZ
// output:   return %2 : f8E5M2FNUZ
// output: }
func.func @f(%arg0: f8E5M2FNUZ {foldcheck.input = 0.000000e+00 : f8E5M2FNUZ}, %arg1: i32 {foldcheck.input = -1 : i32}) -> f8E5M2FNUZ {
  %0 = math.fpowi %arg0, %arg1 fastmath<ninf> : f8E5M2FNUZ, i32
  return %0 : f8E5M2FNUZ
}
