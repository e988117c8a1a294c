// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.trunci-int-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.trunci and i32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.trunci (i32) -> i8
// detail:   cause     'arith.trunci' op requires the same shape for all operands and results
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<i8> {
  %0 = arith.trunci %arg0 : vector<i32> to vector<i8>
  return %0 : vector<i8>
}
