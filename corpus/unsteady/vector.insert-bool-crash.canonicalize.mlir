// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: vector.insert-bool-crash
// cause: fold:vector.insert
// condition: breaks down on constants alone
// verdict: crash
// scope: spec
// headline: crash on vector.insert (i1, i1, index) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> vector<1xi1> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %true = arith.constant true
  %c-1 = arith.constant -1 : index
  %0 = vector.insert %true, %cst [%c-1] : i1 into vector<1xi1>
  return %0 : vector<1xi1>
}
