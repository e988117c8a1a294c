// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.sitofp-int-crash
// cause: pattern:ConvertUIToFP
// condition: breaks down on arith.sitofp and i32 operands
// verdict: crash
// scope: spec
// headline: crash on arith.sitofp (i32) -> f32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<f32> {
  %0 = arith.sitofp %arg0 : vector<i32> to vector<f32>
  return %0 : vector<f32>
}
