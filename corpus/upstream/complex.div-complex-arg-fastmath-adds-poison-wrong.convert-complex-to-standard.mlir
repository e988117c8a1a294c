// foldcheck-case: 1
// title: The conversion of `div` gives `ninf` to steps that overflow
// dialect: complex
// where: `DivOpConversion`
// pipeline: convert-complex-to-standard
// signature: complex.div-complex-arg-fastmath-adds-poison-wrong
// cause: pattern:DivOpConversion
// condition: needs complex.div and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.div (complex<f16>, complex<f16>) -> complex<f16>
// detail:   inputs    %arg0 = [0.0, 0.0], %arg1 = [65504.0, 65504.0]
// detail:   part      real
// detail:   operands  [0.0, 0.0], [65504.0, 65504.0]
// detail:   expected  0.0 (0x0000)   MLIR complex.div: each part is within a few ulp of the larger
// detail:   folded    poison   2 of 2 elements differ
// detail:   pattern   DivOpConversion
func.func @f(%arg0: complex<f16> {foldcheck.input = [0.000000e+00 : f16, 0.000000e+00 : f16]}, %arg1: complex<f16> {foldcheck.input = [6.550400e+04 : f16, 6.550400e+04 : f16]}) -> complex<f16> {
  %0 = complex.div %arg0, %arg1 fastmath<ninf> : complex<f16>
  return %0 : complex<f16>
}
