// foldcheck-case: 1
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.scaling_truncf-float-to-narrower-arg-rounding-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs arith.scaling_truncf, f64 operands and the rounding flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.scaling_truncf (f64, f8E8M0FNU) -> bf16
// detail:   inputs    %arg0 = -2.0, %arg1 = 6e-39
// detail:   operands  -2.0, 6e-39
// detail:   expected  -3.39e+38 (0xFF7F)   MLIR arith.scaling_truncf: results are exact
// detail:   folded    -inf (0xFF80)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
// output: func.func @f(%arg0: f64 {foldcheck.input = -2.000000e+00 : f64}, %arg1: f8E8M0FNU {foldcheck.input = 5.877470e-39 : f8E8M0FNU}) -> bf16 {
// output:   %0 = arith.scaling_truncf %arg0, %arg1 upward fastmath<none> : f64, f8E8M0FNU to f32
// output:   %1 = arith.truncf %0 fastmath<contract> : f32 to bf16
// output:   return %1 : bf16
// output: }
func.func @f(%arg0: f64 {foldcheck.input = -2.000000e+00 : f64}, %arg1: f8E8M0FNU {foldcheck.input = 5.877470e-39 : f8E8M0FNU}) -> bf16 {
  %0 = arith.scaling_truncf %arg0, %arg1 upward fastmath<none> : f64, f8E8M0FNU to bf16
  return %0 : bf16
}
