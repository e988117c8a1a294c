// foldcheck-case: 1
// title: (a - b) + b on complex numbers becomes a without `reassoc`
// dialect: complex
// where: The fold of `complex.add`
// pipeline: canonicalize
// signature: complex.sub+complex.add-complex-arg-zero-sign-wrong
// cause: fold:complex.add
// condition: needs complex.sub
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.add (complex<bf16>, complex<bf16>) -> complex<bf16>
// detail:   ops       complex.sub, complex.add
// detail:   inputs    %arg0 = [-0.0, -0.0]
// detail:   part      real
// detail:   operands  [0.0, 0.0], [-0.0, -0.0]
// detail:   expected  0.0 (0x0000)   MLIR complex.add: results are exact
// detail:   folded    -0.0 (0x8000)   2 of 2 elements differ
// output: func.func @f(%arg0: complex<bf16> {foldcheck.input = [-0.000000e+00 : bf16, -0.000000e+00 : bf16]}) -> complex<bf16> {
// output:   return %arg0 : complex<bf16>
// output: }
func.func @f(%arg0: complex<bf16> {foldcheck.input = [-0.000000e+00 : bf16, -0.000000e+00 : bf16]}) -> complex<bf16> {
  %0 = complex.sub %arg0, %arg0 : complex<bf16>
  %1 = complex.add %0, %arg0 : complex<bf16>
  return %1 : complex<bf16>
}
