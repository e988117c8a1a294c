// foldcheck-case: 1
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.scaling_truncf-float-to-narrower-arg-rounding-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs arith.scaling_truncf, bf16 operands and the rounding flag
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.scaling_truncf (bf16, f16) -> f8E4M3B11FNUZ
// detail:   inputs    %arg0 = 9e-41, %arg1 = 1.5
// detail:   operands  9e-41, 1.5
// detail:   expected  0.0 (0x00)   MLIR arith.scaling_truncf: results are exact
// detail:   folded    0.0001 (0x01)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
func.func @f(%arg0: bf16 {foldcheck.input = 9.183550e-41 : bf16}, %arg1: f16 {foldcheck.input = 1.500000e+00 : f16}) -> f8E4M3B11FNUZ {
  %0 = arith.scaling_truncf %arg0, %arg1 upward fastmath<none> : bf16, f16 to f8E4M3B11FNUZ
  return %0 : f8E4M3B11FNUZ
}
