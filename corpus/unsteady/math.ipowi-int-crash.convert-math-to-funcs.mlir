// foldcheck-case: 1
// unsteady: true
// pipeline: convert-math-to-funcs
// signature: math.ipowi-int-crash
// cause: pattern:IPowIOpLowering
// condition: breaks down on math.ipowi
// verdict: crash
// scope: spec
// headline: crash on math.ipowi (i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %0 = math.ipowi %arg0, %c1_i32 : i32
  return %0 : i32
}
