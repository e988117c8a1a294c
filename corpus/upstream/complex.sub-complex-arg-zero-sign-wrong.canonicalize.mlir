// foldcheck-case: 1
// title: `complex.sub` of -0 is removed, though it turns -0 into +0
// dialect: complex
// where: The fold of `complex.sub`
// pipeline: canonicalize
// signature: complex.sub-complex-arg-zero-sign-wrong
// cause: fold:complex.sub
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.sub (complex<f64>, complex<f64>) -> complex<f64>
// detail:   inputs    %arg0 = [-0.0, -0.0]
// detail:   part      real
// detail:   operands  [-0.0, -0.0], [-0.0, -0.0]
// detail:   expected  0.0 (0x0000000000000000)   MLIR complex.sub: results are exact
// detail:   folded    -0.0 (0x8000000000000000)   2 of 2 elements differ
// output: func.func @f(%arg0: complex<f64> {foldcheck.input = [-0.000000e+00, -0.000000e+00]}) -> complex<f64> {
// output:   return %arg0 : complex<f64>
// output: }
func.func @f(%arg0: complex<f64> {foldcheck.input = [-0.000000e+00, -0.000000e+00]}) -> complex<f64> {
  %cst = complex.constant [-0.000000e+00, -0.000000e+00] : complex<f64>
  %0 = complex.sub %arg0, %cst : complex<f64>
  return %0 : complex<f64>
}
