// foldcheck-case: 1
// title: The emulation of a float format skips the roundings within a reduction
// dialect: arith
// where: `EmulateFloatPattern`
// arguable: The pass is meant to compute in a wider format.
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: vector.reduction-narrow-float-arg-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs vector.reduction and bf16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.reduction (bf16, bf16) -> bf16
// detail:   inputs    %arg0 = [1.0, -1.0], %arg1 = 1.49
// detail:   operands  [1.0, -1.0], 1.49
// detail:   expected  1.5 (0x3FC0)   MLIR vector.reduction: terms are combined in any order, but for a plain vector.reduction
// detail:   folded    1.49 (0x3FBF)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
func.func @f(%arg0: vector<2xbf16> {foldcheck.input = dense<[1.000000e+00, -1.000000e+00]> : vector<2xbf16>}, %arg1: bf16 {foldcheck.input = 1.492190e+00 : bf16}) -> bf16 {
  %0 = vector.reduction <add>, %arg0, %arg1 : vector<2xbf16> into bf16
  return %0 : bf16
}
