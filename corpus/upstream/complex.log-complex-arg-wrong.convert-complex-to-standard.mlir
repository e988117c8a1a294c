// foldcheck-case: 1
// title: The conversion of `log` overflows in the magnitude
// dialect: complex
// where: `AbsOpConversion`
// arguable: The pass promises no accuracy, but this result is infinite and the right one is small.
// pipeline: convert-complex-to-standard
// signature: complex.log-complex-arg-wrong
// cause: pattern:AbsOpConversion
// condition: needs complex.log
// verdict: wrong
// scope: spec
// headline: wrong fold of complex.log (complex<f32>) -> complex<f32>
// detail:   inputs    %arg0 = [3.4028235e+38, 3.4028235e+38]
// detail:   part      real
// detail:   operands  [3.4028235e+38, 3.4028235e+38]
// detail:   expected  89.06941 (0x42B2238A)   MLIR complex.log: each part is within a few ulp of the larger
// detail:   folded    inf (0x7F800000)   1 of 2 elements differ
// detail:   pattern   AbsOpConversion, LogOpConversion
// output: func.func @f(%arg0: complex<f32> {foldcheck.input = [3.40282347E+38 : f32, 3.40282347E+38 : f32]}) -> complex<f32> {
// output:   %0 = complex.re %arg0 : complex<f32>
// output:   %1 = complex.im %arg0 : complex<f32>
// output:   %cst = arith.constant 1.000000e+00 : f32
// output:   %2 = math.absf %0 : f32
// output:   %3 = math.absf %1 : f32
// output:   %4 = arith.maximumf %2, %3 : f32
// output:   %5 = arith.minimumf %2, %3 : f32
// output:   %6 = arith.divf %5, %4 : f32
// output:   %7 = arith.mulf %6, %6 : f32
// output:   %8 = arith.addf %7, %cst : f32
// output:   %9 = math.sqrt %8 : f32
// output:   %10 = arith.mulf %4, %9 : f32
// output:   %11 = arith.cmpf uno, %10, %10 : f32
// output:   %12 = arith.select %11, %5, %10 : f32
// output:   %13 = math.log %12 : f32
// output:   %14 = complex.re %arg0 : complex<f32>
// output:   %15 = complex.im %arg0 : complex<f32>
// output:   %16 = math.atan2 %15, %14 : f32
// output:   %17 = complex.create %13, %16 : complex<f32>
// output:   return %17 : complex<f32>
// output: }
func.func @f(%arg0: complex<f32> {foldcheck.input = [3.40282347E+38 : f32, 3.40282347E+38 : f32]}) -> complex<f32> {
  %0 = complex.log %arg0 : complex<f32>
  return %0 : complex<f32>
}
