// foldcheck-case: 1
// title: A round trip through a format without -0 is removed
// dialect: arith
// where: `TruncFOp::fold`
// arguable: The descriptions are silent on values that a format lacks. The oracle converts them as LLVM's `APFloat` does.
// pipeline: canonicalize
// signature: arith.extf+arith.truncf-float-to-wider-to-narrower-arg-zero-sign-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.truncf (f8E5M2FNUZ) -> f4E2M1FN
// detail:   ops       arith.extf, arith.truncf
// detail:   inputs    %arg0 = -0.0
// detail:   operands  0.0
// detail:   expected  0.0 (0x0)   MLIR arith.truncf: results are exact
// detail:   folded    -0.0 (0x8)   1 of 1 elements differ
// output: func.func @f(%arg0: f4E2M1FN {foldcheck.input = -0.000000e+00 : f4E2M1FN}) -> f4E2M1FN {
// output:   return %arg0 : f4E2M1FN
// output: }
func.func @f(%arg0: f4E2M1FN {foldcheck.input = -0.000000e+00 : f4E2M1FN}) -> f4E2M1FN {
  %0 = arith.extf %arg0 fastmath<none> : f4E2M1FN to f8E5M2FNUZ
  %1 = arith.truncf %0 fastmath<none> : f8E5M2FNUZ to f4E2M1FN
  return %1 : f4E2M1FN
}
