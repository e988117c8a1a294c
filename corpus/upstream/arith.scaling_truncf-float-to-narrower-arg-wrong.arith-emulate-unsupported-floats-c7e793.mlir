// foldcheck-case: 1
// title: The emulation of `scaling_truncf` rounds twice
// dialect: arith
// where: `EmulateFloatPattern`
// arguable: The pass is meant to compute in a wider format.
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.scaling_truncf-float-to-narrower-arg-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs arith.scaling_truncf and f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.scaling_truncf (f64, f8E8M0FNU) -> bf16
// detail:   inputs    %arg0 = 1.0, %arg1 = 1.0039062500000002
// detail:   operands  1.0039062500000002, 1.0
// detail:   expected  1.01 (0x3F81)   MLIR arith.scaling_truncf: results are exact
// detail:   folded    1.0 (0x3F80)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
func.func @f(%arg0: f8E8M0FNU {foldcheck.input = 1.000000e+00 : f8E8M0FNU}, %arg1: f64 {foldcheck.input = 1.0039062500000002 : f64}) -> bf16 {
  %0 = arith.scaling_truncf %arg1, %arg0 fastmath<none> : f64, f8E8M0FNU to bf16
  return %0 : bf16
}
