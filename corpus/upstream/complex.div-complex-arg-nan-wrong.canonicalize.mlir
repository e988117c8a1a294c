// foldcheck-case: 1
// title: `complex.div` by one is removed, though infinity times its zero is NaN
// dialect: complex
// where: The fold of `complex.div`
// arguable: The description is silent on infinity and NaN. The oracle takes the plain formula.
// pipeline: canonicalize
// signature: complex.div-complex-arg-nan-wrong
// cause: fold:complex.div
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.div (complex<f32>, complex<f32>) -> complex<f32>
// detail:   inputs    %arg0 = [0.0, inf]
// detail:   part      real
// detail:   operands  [0.0, inf], [1.0, 0.0]
// detail:   expected  nan (any bits)   MLIR complex.div: each part is within a few ulp of the larger
// detail:   folded    0.0 (0x00000000)   1 of 2 elements differ
// output: func.func @f(%arg0: complex<f32> {foldcheck.input = [0.000000e+00 : f32, 0x7F800000 : f32]}) -> complex<f32> {
// output:   return %arg0 : complex<f32>
// output: }
func.func @f(%arg0: complex<f32> {foldcheck.input = [0.000000e+00 : f32, 0x7F800000 : f32]}) -> complex<f32> {
  %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
  %0 = complex.div %arg0, %cst : complex<f32>
  return %0 : complex<f32>
}
