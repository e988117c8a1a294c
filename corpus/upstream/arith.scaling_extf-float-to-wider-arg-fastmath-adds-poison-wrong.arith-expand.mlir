// foldcheck-case: 1
// pipeline: arith-expand
// signature: arith.scaling_extf-float-to-wider-arg-fastmath-adds-poison-wrong
// cause: pattern:ScalingExtFOpConverter
// condition: needs arith.scaling_extf, f8E4M3FN or f8E5M2 operands and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.scaling_extf (f8E4M3FN, f8E8M0FNU) -> f16
// detail:   inputs    %arg0 = 0.0, %arg1 = 4e+37
// detail:   operands  0.0, 4e+37
// detail:   expected  nan (any bits)   MLIR arith.scaling_extf: results are exact
// detail:   folded    poison   1 of 1 elements differ
// detail:   pattern   ScalingExtFOpConverter
// output: func.func @f(%arg0: f8E4M3FN {foldcheck.input = 0.000000e+00 : f8E4M3FN}, %arg1: f8E8M0FNU {foldcheck.input = 4.253530e+37 : f8E8M0FNU}) -> f16 {
// output:   %0 = arith.extf %arg1 fastmath<ninf> : f8E8M0FNU to f16
// output:   %1 = arith.extf %arg0 fastmath<ninf> : f8E4M3FN to f16
// output:   %2 = arith.mulf %1, %0 fastmath<ninf> : f16
// output:   return %2 : f16
// output: }
func.func @f(%arg0: f8E4M3FN {foldcheck.input = 0.000000e+00 : f8E4M3FN}, %arg1: f8E8M0FNU {foldcheck.input = 4.253530e+37 : f8E8M0FNU}) -> f16 {
  %0 = arith.scaling_extf %arg0, %arg1 fastmath<ninf> : f8E4M3FN, f8E8M0FNU to f16
  return %0 : f16
}
