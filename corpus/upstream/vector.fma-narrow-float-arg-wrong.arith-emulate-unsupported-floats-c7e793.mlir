// foldcheck-case: 1
// title: The emulation of `vector.fma` rounds twice
// dialect: vector
// where: `EmulateFloatPattern`
// arguable: The pass is meant to compute in a wider format.
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: vector.fma-narrow-float-arg-wrong
// cause: pattern:EmulateFloatPattern
// condition: needs vector.fma and bf16 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.fma (bf16, bf16, bf16) -> bf16
// detail:   inputs    %arg0 = [1376256.0], %arg1 = [-1376256.0], %arg2 = [-1.0]
// detail:   operands  [0]: 1376256.0, -1376256.0, -1.0
// detail:   expected  -1.9e+12 (0xD3DD)   MLIR vector.fma: results are exact
// detail:   folded    -1.89e+12 (0xD3DC)   1 of 1 elements differ
// detail:   pattern   EmulateFloatPattern
// output: func.func @f(%arg0: vector<1xbf16> {foldcheck.input = dense<1.376260e+06> : vector<1xbf16>}, %arg1: vector<1xbf16> {foldcheck.input = dense<-1.376260e+06> : vector<1xbf16>}, %arg2: vector<1xbf16> {foldcheck.input = dense<-1.000000e+00> : vector<1xbf16>}) -> vector<1xbf16> {
// output:   %0 = arith.extf %arg2 fastmath<contract> : vector<1xbf16> to vector<1xf32>
// output:   %1 = arith.extf %arg1 fastmath<contract> : vector<1xbf16> to vector<1xf32>
// output:   %2 = arith.extf %arg0 fastmath<contract> : vector<1xbf16> to vector<1xf32>
// output:   %3 = vector.fma %2, %1, %0 : vector<1xf32>
// output:   %4 = arith.truncf %3 fastmath<contract> : vector<1xf32> to vector<1xbf16>
// output:   return %4 : vector<1xbf16>
// output: }
func.func @f(%arg0: vector<1xbf16> {foldcheck.input = dense<1.376260e+06> : vector<1xbf16>}, %arg1: vector<1xbf16> {foldcheck.input = dense<-1.376260e+06> : vector<1xbf16>}, %arg2: vector<1xbf16> {foldcheck.input = dense<-1.000000e+00> : vector<1xbf16>}) -> vector<1xbf16> {
  %0 = vector.fma %arg0, %arg1, %arg2 : vector<1xbf16>
  return %0 : vector<1xbf16>
}
