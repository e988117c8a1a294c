// foldcheck-case: 1
// title: `truncf` of `sitofp` or `uitofp` skips a rounding
// dialect: arith
// where: `TruncFSIToFPToSIToFP` and its twin
// pipeline: canonicalize
// signature: arith.sitofp+arith.truncf-int-to-float-to-narrower-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.truncf (f16) -> f8E5M2
// detail:   ops       arith.sitofp, arith.truncf
// detail:   inputs    %arg0 = 3839
// detail:   operands  3840.0
// detail:   expected  4096.0 (0x6C)   MLIR arith.truncf: results are exact
// detail:   folded    3584.0 (0x6B)   1 of 1 elements differ
// detail:   pattern   TruncFSIToFPToSIToFP
// output: func.func @f(%arg0: i32 {foldcheck.input = 3839 : i32}) -> f8E5M2 {
// output:   %0 = arith.sitofp %arg0 : i32 to f8E5M2
// output:   return %0 : f8E5M2
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 3839 : i32}) -> f8E5M2 {
  %0 = arith.sitofp %arg0 : i32 to f16
  %1 = arith.truncf %0 fastmath<none> : f16 to f8E5M2
  return %1 : f8E5M2
}
