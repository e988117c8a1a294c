// foldcheck-case: 1
// title: The emulation of a float format rounds a converted integer twice
// dialect: arith
// where: `EmulateFloatPattern`
// arguable: The pass is meant to compute in a wider format.
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.sitofp-int-to-float-arg-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs arith.sitofp or arith.uitofp and i32 or i48 or i64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.sitofp (i64) -> bf16
// detail:   inputs    %arg0 = 30867455
// detail:   operands  30867455
// detail:   expected  30801920.0 (0x4BEB)   MLIR arith.sitofp: results are exact
// detail:   folded    30932992.0 (0x4BEC)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
func.func @f(%arg0: i64 {foldcheck.input = 30867455 : i64}) -> bf16 {
  %0 = arith.sitofp %arg0 : i64 to bf16
  return %0 : bf16
}
