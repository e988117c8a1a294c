// foldcheck-case: 1
// title: The expansion of `fma` rounds the product
// dialect: math
// where: `math.fma`
// arguable: The op has the semantics of `llvm.fma`, which rounds once. Whoever expands it may accept two roundings.
// pipeline: math-expand-ops
// signature: math.fma-float-arg-wrong
// cause: pattern:math.fma
// condition: needs math.fma and f8E5M2 or f16 or f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fma (f32, f32, f32) -> f32
// detail:   inputs    %arg0 = 4097.0, %arg1 = 1.0
// detail:   operands  4097.0, 4097.0, 1.0
// detail:   expected  16785410.0 (0x4B801001)   MLIR math.fma: results are exact
// detail:   folded    16785408.0 (0x4B801000)   1 of 1 elements differ
// detail:   pattern   math.fma
// output: func.func @f(%arg0: f32 {foldcheck.input = 4.097000e+03 : f32}, %arg1: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
// output:   %0 = arith.mulf %arg0, %arg0 : f32
// output:   %1 = arith.addf %0, %arg1 : f32
// output:   return %1 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 4.097000e+03 : f32}, %arg1: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
  %0 = math.fma %arg0, %arg0, %arg1 : f32
  return %0 : f32
}
