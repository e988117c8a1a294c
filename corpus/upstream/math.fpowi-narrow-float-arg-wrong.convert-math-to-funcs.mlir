// foldcheck-case: 1
// title: `fpowi` by squaring is many ulps off
// dialect: math
// where: `FPowIOpLowering`
// arguable: `math` promises no accuracy.
// pipeline: convert-math-to-funcs
// signature: math.fpowi-narrow-float-arg-wrong
// cause: pattern:FPowIOpLowering
// condition: needs math.fpowi and bf16 or f8E4M3FN or f8E5M2 or f16 or f32 or f64 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of math.fpowi (bf16, i32) -> bf16
// detail:   inputs    %arg0 = 6.25, %arg1 = 9
// detail:   operands  6.25, 9
// detail:   expected  14548992.0 (0x4B5E)   MLIR math.fpowi: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    14417920.0 (0x4B5C)   1 of 1 elements differ
// detail:   pattern   FPowIOpLowering
func.func @f(%arg0: bf16 {foldcheck.input = 6.250000e+00 : bf16}, %arg1: i32 {foldcheck.input = 9 : i32}) -> bf16 {
  %0 = math.fpowi %arg0, %arg1 : bf16, i32
  return %0 : bf16
}
