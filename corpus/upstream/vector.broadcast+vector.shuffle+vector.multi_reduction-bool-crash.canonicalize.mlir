// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.broadcast+vector.shuffle+vector.multi_reduction-bool-crash
// cause: fold:vector.extract
// condition: breaks down on vector.broadcast or vector.from_elements, vector.multi_reduction or vector.reduction and vector.shuffle
// verdict: crash
// scope: spec
// headline: crash on vector.multi_reduction (i1, i1) -> i1
// detail:   ops       vector.broadcast, vector.shuffle, vector.multi_reduction
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:vector.extract
func.func @f(%arg0: vector<i1> {foldcheck.input = dense<true> : vector<i1>}) -> i1 {
  %true = arith.constant true
  %true_0 = arith.constant true
  %0 = vector.broadcast %true : i1 to vector<i1>
  %1 = vector.shuffle %0, %arg0 [0] : vector<i1>, vector<i1>
  %2 = vector.multi_reduction <xor>, %1, %true_0 [0] : vector<1xi1> to i1
  return %2 : i1
}
