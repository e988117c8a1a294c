// foldcheck-case: 1
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: vector.outerproduct-narrow-float-arg-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs vector.outerproduct and bf16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.outerproduct (bf16, bf16, bf16) -> bf16
// detail:   inputs    %arg0 = [3.88, 3.88], %arg1 = [7.5, 7.5], %arg2 = [[0.695, 0.695], [0.695, 0.695]]
// detail:   operands  [0, 0]: [3.88, 3.88], [7.5, 7.5], [[0.695, 0.695], [0.695, 0.695]]
// detail:   expected  20.1 (0x41A1)   MLIR vector.outerproduct: results are exact
// detail:   folded    20.2 (0x41A2)   4 of 4 elements differ
// detail:   pattern   EmulateFloatPattern
// output: func.func @f(%arg0: vector<2xbf16> {foldcheck.input = dense<3.875000e+00> : vector<2xbf16>}, %arg1: vector<2xbf16> {foldcheck.input = dense<7.500000e+00> : vector<2xbf16>}, %arg2: vector<2x2xbf16> {foldcheck.input = dense<6.953130e-01> : vector<2x2xbf16>}) -> vector<2x2xbf16> {
// output:   %0 = arith.extf %arg2 fastmath<contract> : vector<2x2xbf16> to vector<2x2xf32>
// output:   %1 = arith.extf %arg1 fastmath<contract> : vector<2xbf16> to vector<2xf32>
// output:   %2 = arith.extf %arg0 fastmath<contract> : vector<2xbf16> to vector<2xf32>
// output:   %3 = vector.outerproduct %2, %1, %0 {kind = #vector.kind<mul>} : vector<2xf32>, vector<2xf32>
// output:   %4 = arith.truncf %3 fastmath<contract> : vector<2x2xf32> to vector<2x2xbf16>
// output:   return %4 : vector<2x2xbf16>
// output: }
func.func @f(%arg0: vector<2xbf16> {foldcheck.input = dense<3.875000e+00> : vector<2xbf16>}, %arg1: vector<2xbf16> {foldcheck.input = dense<7.500000e+00> : vector<2xbf16>}, %arg2: vector<2x2xbf16> {foldcheck.input = dense<6.953130e-01> : vector<2x2xbf16>}) -> vector<2x2xbf16> {
  %0 = vector.outerproduct %arg0, %arg1, %arg2 {kind = #vector.kind<mul>} : vector<2xbf16>, vector<2xbf16>
  return %0 : vector<2x2xbf16>
}
