// foldcheck-case: 1
// pipeline: convert-complex-to-standard
// signature: complex.mul-complex-arg-fastmath-adds-poison-wrong
// cause: pattern:MulOpConversion
// condition: needs complex.mul and the fastmath flag
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.mul (complex<f16>, complex<f16>) -> complex<f16>
// detail:   inputs    %arg0 = [274.0, 274.0], %arg1 = [291.0, 291.0]
// detail:   part      real
// detail:   operands  [274.0, 274.0], [291.0, 291.0]
// detail:   expected  nan (any bits)   MLIR complex.mul: each part is within a few ulp of the larger
// detail:   folded    poison   1 of 2 elements differ
// detail:   pattern   MulOpConversion
// output: func.func @f(%arg0: complex<f16> {foldcheck.input = [2.740000e+02 : f16, 2.740000e+02 : f16]}, %arg1: complex<f16> {foldcheck.input = [2.910000e+02 : f16, 2.910000e+02 : f16]}) -> complex<f16> {
// output:   %0 = complex.re %arg0 : complex<f16>
// output:   %1 = complex.im %arg0 : complex<f16>
// output:   %2 = complex.re %arg1 : complex<f16>
// output:   %3 = complex.im %arg1 : complex<f16>
// output:   %4 = arith.mulf %0, %2 fastmath<ninf> : f16
// output:   %5 = arith.mulf %1, %3 fastmath<ninf> : f16
// output:   %6 = arith.subf %4, %5 fastmath<ninf> : f16
// output:   %7 = arith.mulf %1, %2 fastmath<ninf> : f16
// output:   %8 = arith.mulf %0, %3 fastmath<ninf> : f16
// output:   %9 = arith.addf %7, %8 fastmath<ninf> : f16
// output:   %10 = complex.create %6, %9 : complex<f16>
// output:   return %10 : complex<f16>
// output: }
func.func @f(%arg0: complex<f16> {foldcheck.input = [2.740000e+02 : f16, 2.740000e+02 : f16]}, %arg1: complex<f16> {foldcheck.input = [2.910000e+02 : f16, 2.910000e+02 : f16]}) -> complex<f16> {
  %0 = complex.mul %arg0, %arg1 fastmath<ninf> : complex<f16>
  return %0 : complex<f16>
}
