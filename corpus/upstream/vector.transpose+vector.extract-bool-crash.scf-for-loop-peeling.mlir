// foldcheck-case: 1
// title: `extract` of a `transpose` of a vector without axes
// dialect: vector
// where: The fold of `vector.extract`
// pipeline: scf-for-loop-peeling
// signature: vector.transpose+vector.extract-bool-crash
// cause: fold:vector.extract
// condition: breaks down on vector.transpose
// verdict: crash
// scope: spec
// headline: crash on vector.extract (i1) -> i1
// detail:   ops       vector.transpose, vector.extract
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:vector.extract
func.func @f(%arg0: vector<i1> {foldcheck.input = dense<true> : vector<i1>}) -> i1 {
  %0 = vector.transpose %arg0, [] : vector<i1> to vector<i1>
  %1 = vector.extract %0[] : i1 from vector<i1>
  return %1 : i1
}
