// foldcheck-case: 1
// title: The conversion of `div` overflows in the denominator
// dialect: complex
// where: `DivOpConversion`
// arguable: `complex` promises no accuracy.
// pipeline: convert-complex-to-standard
// signature: complex.div-complex-arg-wrong
// cause: pattern:DivOpConversion
// condition: needs complex.div
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.div (complex<bf16>, complex<bf16>) -> complex<bf16>
// detail:   inputs    %arg0 = [1.0, 1.0], %arg1 = [3.39e+38, 3.39e+38]
// detail:   part      real
// detail:   operands  [1.0, 1.0], [3.39e+38, 3.39e+38]
// detail:   expected  2.9e-39 (0x0020)   MLIR complex.div: each part is within a few ulp of the larger
// detail:   folded    0.0 (0x0000)   1 of 2 elements differ
// detail:   pattern   DivOpConversion
func.func @f(%arg0: complex<bf16> {foldcheck.input = [1.000000e+00 : bf16, 1.000000e+00 : bf16]}, %arg1: complex<bf16> {foldcheck.input = [3.389530e+38 : bf16, 3.389530e+38 : bf16]}) -> complex<bf16> {
  %0 = complex.div %arg0, %arg1 : complex<bf16>
  return %0 : complex<bf16>
}
