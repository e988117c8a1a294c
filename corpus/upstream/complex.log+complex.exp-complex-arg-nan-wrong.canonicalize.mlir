// foldcheck-case: 1
// title: `exp` of `log` is removed, though NaN spreads to both parts
// dialect: complex
// where: The fold of `complex.exp`
// arguable: The descriptions are silent on infinity and NaN. The oracle takes the plain formulas.
// pipeline: canonicalize
// signature: complex.log+complex.exp-complex-arg-nan-wrong
// cause: fold:complex.exp
// condition: needs complex.log
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.exp (complex<f16>) -> complex<f16>
// detail:   ops       complex.log, complex.exp
// detail:   inputs    %arg0 = [nan, 0.0]
// detail:   part      imaginary
// detail:   operands  [nan, nan]
// detail:   expected  nan (any bits)   MLIR complex.exp: each part is within a few ulp of the larger
// detail:   folded    0.0 (0x0000)   1 of 2 elements differ
// output: func.func @f(%arg0: complex<f16> {foldcheck.input = [0x7E00 : f16, 0.000000e+00 : f16]}) -> complex<f16> {
// output:   return %arg0 : complex<f16>
// output: }
func.func @f(%arg0: complex<f16> {foldcheck.input = [0x7E00 : f16, 0.000000e+00 : f16]}) -> complex<f16> {
  %0 = complex.log %arg0 : complex<f16>
  %1 = complex.exp %0 : complex<f16>
  return %1 : complex<f16>
}
