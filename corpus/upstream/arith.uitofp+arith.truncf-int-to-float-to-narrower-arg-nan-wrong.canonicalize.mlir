// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.uitofp+arith.truncf-int-to-float-to-narrower-arg-nan-wrong
// cause: pattern:TruncFUIToFPToUIToFP
// condition: needs arith.truncf, arith.uitofp and i16 or i32 or i48 or i64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.truncf (f16) -> f8E8M0FNU
// detail:   ops       arith.uitofp, arith.truncf
// detail:   inputs    %arg0 = -1
// detail:   operands  inf
// detail:   expected  nan (any bits)   MLIR arith.truncf: results are exact
// detail:   folded    4294967296.0 (0x9F)   1 of 1 elements differ
// detail:   pattern   TruncFUIToFPToUIToFP
// output: func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> f8E8M0FNU {
// output:   %0 = arith.uitofp %arg0 : i32 to f8E8M0FNU
// output:   return %0 : f8E8M0FNU
// output: }
func.func @f(%arg0: i32 {foldcheck.input = -1 : i32}) -> f8E8M0FNU {
  %0 = arith.uitofp %arg0 : i32 to f16
  %1 = arith.truncf %0 : f16 to f8E8M0FNU
  return %1 : f8E8M0FNU
}
