// foldcheck-case: 1
// title: The emulation of `negf` goes through casts that lose the bits of a NaN
// dialect: arith
// where: `EmulateFloatPattern`
// arguable: The payload of a NaN seldom matters.
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.negf-narrow-float-arg-nan-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs arith.negf and bf16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.negf (bf16) -> bf16
// detail:   inputs    %arg0 = nan
// detail:   operands  nan
// detail:   expected  nan (0xFFC0)   MLIR arith.negf: results are exact
// detail:   folded    nan (any bits)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
func.func @f(%arg0: bf16 {foldcheck.input = 0x7FC0 : bf16}) -> bf16 {
  %0 = arith.negf %arg0 : bf16
  return %0 : bf16
}
