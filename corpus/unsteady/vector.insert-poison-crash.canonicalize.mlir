// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: vector.insert-poison-crash
// cause: fold:vector.insert
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on vector.insert (i1, i1) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> vector<1xi1> {
  %0 = ub.poison : i1
  %cst = arith.constant dense<true> : vector<1xi1>
  %1 = vector.insert %0, %cst [0] : i1 into vector<1xi1>
  return %1 : vector<1xi1>
}
