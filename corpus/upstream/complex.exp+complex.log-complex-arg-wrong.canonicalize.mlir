// foldcheck-case: 1
// title: `log` of `exp` is removed, though it wraps the angle
// dialect: complex
// where: The fold of `complex.log`
// pipeline: canonicalize
// signature: complex.exp+complex.log-complex-arg-wrong
// cause: fold:complex.log
// condition: needs complex.exp
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.log (complex<f32>) -> complex<f32>
// detail:   ops       complex.exp, complex.log
// detail:   inputs    %arg0 = [15.0, 15.0]
// detail:   part      imaginary
// detail:   operands  [-2483433.0, 2.1258022e+06]
// detail:   expected  2.4336293 (0x401BC095)   MLIR complex.log: each part is within a few ulp of the larger
// detail:   folded    15.0 (0x41700000)   1 of 2 elements differ
// output: func.func @f(%arg0: complex<f32> {foldcheck.input = [1.500000e+01 : f32, 1.500000e+01 : f32]}) -> complex<f32> {
// output:   return %arg0 : complex<f32>
// output: }
func.func @f(%arg0: complex<f32> {foldcheck.input = [1.500000e+01 : f32, 1.500000e+01 : f32]}) -> complex<f32> {
  %0 = complex.exp %arg0 : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
}
