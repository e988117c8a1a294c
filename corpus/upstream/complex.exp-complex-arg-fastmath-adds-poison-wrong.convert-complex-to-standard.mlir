// foldcheck-case: 1
// title: The conversion of `exp` compares with infinity under `ninf`
// dialect: complex
// where: `ExpOpConversion`
// pipeline: convert-complex-to-standard
// signature: complex.exp-complex-arg-fastmath-adds-poison-wrong
// cause: pattern:ExpOpConversion
// condition: needs complex.exp and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.exp (complex<f64>) -> complex<f64>
// detail:   inputs    %arg0 = [0.0, 0.0]
// detail:   part      real
// detail:   operands  [0.0, 0.0]
// detail:   expected  1.0 (0x3FF0000000000000)   MLIR complex.exp: each part is within a few ulp of the larger
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   ExpOpConversion
func.func @f(%arg0: complex<f64> {foldcheck.input = [0.000000e+00, 0.000000e+00]}) -> complex<f64> {
  %0 = complex.exp %arg0 fastmath<ninf> : complex<f64>
  return %0 : complex<f64>
}
