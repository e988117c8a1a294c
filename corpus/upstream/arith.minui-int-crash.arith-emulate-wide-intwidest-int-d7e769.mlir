// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.minui-int-crash
// cause: pattern:ReturnOpTypeConversion
// condition: breaks down on arith.maxsi or arith.maxui or arith.minsi or arith.minui and i32 operands
// verdict: crash
// scope: spec
// headline: crash on arith.minui (i32, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}, %arg1: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<i32> {
  %0 = arith.minui %arg0, %arg1 : vector<i32>
  return %0 : vector<i32>
}
