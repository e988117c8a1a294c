// foldcheck-case: 1
// title: `complex.add` of +0 is removed, though it turns -0 into +0
// dialect: complex
// where: The fold of `complex.add`
// pipeline: canonicalize
// signature: complex.add-complex-arg-zero-sign-wrong
// cause: fold:complex.add
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.add (complex<f32>, complex<f32>) -> complex<f32>
// detail:   inputs    %arg0 = [-0.0, -0.0]
// detail:   part      real
// detail:   operands  [-0.0, -0.0], [0.0, 0.0]
// detail:   expected  0.0 (0x00000000)   MLIR complex.add: results are exact
// detail:   folded    -0.0 (0x80000000)   2 of 2 elements differ
// output: func.func @f(%arg0: complex<f32> {foldcheck.input = [-0.000000e+00 : f32, -0.000000e+00 : f32]}) -> complex<f32> {
// output:   return %arg0 : complex<f32>
// output: }
func.func @f(%arg0: complex<f32> {foldcheck.input = [-0.000000e+00 : f32, -0.000000e+00 : f32]}) -> complex<f32> {
  %cst = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
  %0 = complex.add %arg0, %cst : complex<f32>
  return %0 : complex<f32>
}
