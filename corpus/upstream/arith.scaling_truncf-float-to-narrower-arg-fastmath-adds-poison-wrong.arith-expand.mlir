// foldcheck-case: 1
// title: The expansion of `scaling_truncf` gives `ninf` to a quotient that overflows
// dialect: arith
// where: `ScalingTruncFOpConverter`
// arguable: The op's documentation gives this expansion, without flags.
// pipeline: arith-expand
// signature: arith.scaling_truncf-float-to-narrower-arg-fastmath-adds-poison-wrong
// cause: pattern:ScalingTruncFOpConverter
// condition: needs arith.scaling_truncf, float operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.scaling_truncf (f32, f8E8M0FNU) -> f8E5M2FNUZ
// detail:   inputs    %arg0 = 2.0, %arg1 = 6e-39
// detail:   operands  2.0, 6e-39
// detail:   expected  nan (any bits)   MLIR arith.scaling_truncf: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ScalingTruncFOpConverter
func.func @f(%arg0: f32 {foldcheck.input = 2.000000e+00 : f32}, %arg1: f8E8M0FNU {foldcheck.input = 5.877470e-39 : f8E8M0FNU}) -> f8E5M2FNUZ {
  %0 = arith.scaling_truncf %arg0, %arg1 fastmath<ninf> : f32, f8E8M0FNU to f8E5M2FNUZ
  return %0 : f8E5M2FNUZ
}
