// foldcheck-case: 1
// title: `atan2` of two zeros gives NaN
// dialect: math
// where: `Atan2Op::fold`
// arguable: The op's description is silent. C and IEEE 754 give zero.
// pipeline: canonicalize
// signature: math.atan2-float-nan-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of math.atan2 (f32, f32) -> f32
// detail:   operands  0.0, 0.0
// detail:   expected  0.0 (0x00000000)   MLIR math.atan2: no accuracy is promised; up to --math-ulps is permitted
// detail:   folded    nan (0x7FC00000)   1 of 1 elements differ
// output: func.func @f() -> f32 {
// output:   %cst = arith.constant 0x7FC00000 : f32
// output:   return %cst : f32
// output: }
func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = math.atan2 %cst, %cst : f32
  return %0 : f32
}
