// foldcheck-case: 1
// title: `complex.mul` by one is removed, though infinity times its zero is NaN
// dialect: complex
// where: The fold of `complex.mul`
// arguable: The description is silent on infinity and NaN. The oracle takes the plain formula.
// pipeline: canonicalize
// signature: complex.mul-complex-arg-nan-wrong
// cause: fold:complex.mul
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.mul (complex<f32>, complex<f32>) -> complex<f32>
// detail:   inputs    %arg0 = [inf, inf]
// detail:   part      real
// detail:   operands  [inf, inf], [1.0, 0.0]
// detail:   expected  nan (any bits)   MLIR complex.mul: each part is within a few ulp of the larger
// detail:   folded    inf (0x7F800000)   2 of 2 elements differ
// output: func.func @f(%arg0: complex<f32> {foldcheck.input = [0x7F800000 : f32, 0x7F800000 : f32]}) -> complex<f32> {
// output:   return %arg0 : complex<f32>
// output: }
func.func @f(%arg0: complex<f32> {foldcheck.input = [0x7F800000 : f32, 0x7F800000 : f32]}) -> complex<f32> {
  %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
  %0 = complex.mul %arg0, %cst : complex<f32>
  return %0 : complex<f32>
}
