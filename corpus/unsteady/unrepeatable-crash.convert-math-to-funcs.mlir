// foldcheck-case: 1
// unsteady: true
// pipeline: convert-math-to-funcs
// signature: unrepeatable-crash
// cause: pattern:FPowIOpLowering
// condition: breaks down on math.fpowi
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> f32 {
  %cst = arith.constant -7.70690113E+15 : f32
  %c-256_i16 = arith.constant -256 : i16
  %0 = math.log10 %cst : f32
  %1 = math.fpowi %0, %c-256_i16 : f32, i16
  return %1 : f32
}
