// foldcheck-case: 1
// title: `vector.bitcast` of a constant of indices
// dialect: vector
// where: `BitCastOp::fold`
// pipeline: canonicalize
// signature: vector.bitcast-index-crash
// cause: fold:vector.bitcast
// condition: breaks down on index operands and constants alone
// verdict: crash
// scope: spec
// headline: crash on vector.bitcast (index) -> i64
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> vector<2xi64> {
  %cst = arith.constant dense<0> : vector<2xindex>
  %0 = vector.bitcast %cst : vector<2xindex> to vector<2xi64>
  return %0 : vector<2xi64>
}
