// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: vector.extract-bool-crash
// cause: fold:vector.extract
// condition: breaks down on constants alone
// verdict: crash
// scope: spec
// headline: crash on vector.extract (i1, index) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> i1 {
  %cst = arith.constant dense<[true, false]> : vector<2xi1>
  %c-1 = arith.constant -1 : index
  %0 = vector.extract %cst[%c-1] : i1 from vector<2xi1>
  return %0 : i1
}
