// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.index_cast-int-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.index_cast or arith.index_castui and i32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.index_cast (i32) -> index
// detail:   cause     'arith.index_cast' op requires the same shape for all operands and results
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<index> {
  %0 = arith.index_cast %arg0 : vector<i32> to vector<index>
  return %0 : vector<index>
}
