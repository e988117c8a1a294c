// foldcheck-case: 1
// title: (a + b) - b on complex numbers becomes a without `reassoc`
// dialect: complex
// where: The fold of `complex.sub`
// pipeline: canonicalize
// signature: complex.add+complex.sub-complex-arg-zero-sign-wrong
// cause: fold:complex.sub
// condition: needs complex.add
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.sub (complex<f64>, complex<f64>) -> complex<f64>
// detail:   ops       complex.add, complex.sub
// detail:   inputs    %arg0 = [0.0, 0.0], %arg1 = [-0.0, -0.0]
// detail:   part      real
// detail:   operands  [0.0, 0.0], [0.0, 0.0]
// detail:   expected  0.0 (0x0000000000000000)   MLIR complex.sub: results are exact
// detail:   folded    -0.0 (0x8000000000000000)   2 of 2 elements differ
// output: func.func @f(%arg0: complex<f64> {foldcheck.input = [0.000000e+00, 0.000000e+00]}, %arg1: complex<f64> {foldcheck.input = [-0.000000e+00, -0.000000e+00]}) -> complex<f64> {
// output:   return %arg1 : complex<f64>
// output: }
func.func @f(%arg0: complex<f64> {foldcheck.input = [0.000000e+00, 0.000000e+00]}, %arg1: complex<f64> {foldcheck.input = [-0.000000e+00, -0.000000e+00]}) -> complex<f64> {
  %0 = complex.add %arg1, %arg0 : complex<f64>
  %1 = complex.sub %0, %arg0 : complex<f64>
  return %1 : complex<f64>
}
