// foldcheck-case: 1
// title: The emulation of wide integers takes a vector without axes for a scalar
// dialect: arith
// where: The pass
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.extsi-int-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.extsi or arith.extui
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.extsi (i8) -> i32
// detail:   cause     'arith.extsi' op requires the same shape for all operands and results
func.func @f(%arg0: vector<i8> {foldcheck.input = dense<0> : vector<i8>}) -> vector<i32> {
  %0 = arith.extsi %arg0 : vector<i8> to vector<i32>
  return %0 : vector<i32>
}
