// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: vector.from_elements+vector.extract-bool-crash
// cause: fold:vector.extract
// condition: breaks down on vector.from_elements
// verdict: crash
// scope: spec
// headline: crash on vector.extract (i1, index) -> i1
// detail:   ops       vector.from_elements, vector.extract
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = vector.from_elements %arg0, %arg1 : vector<2xi1>
  %c-1 = arith.constant -1 : index
  %1 = vector.extract %0[%c-1] : i1 from vector<2xi1>
  return %1 : i1
}
