// foldcheck-case: 1
// title: `vector.extract` from a `shuffle` of vectors without axes
// dialect: vector
// where: The fold of `vector.extract`
// pipeline: canonicalize
// signature: vector.shuffle+vector.extract-int-crash
// cause: fold:vector.extract
// condition: breaks down on vector.shuffle
// verdict: crash
// scope: spec
// headline: crash on vector.extract (i32) -> i32
// detail:   ops       vector.shuffle, vector.extract
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<i32> {foldcheck.input = dense<0> : vector<i32>}, %arg1: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> i32 {
  %0 = vector.shuffle %arg0, %arg1 [0, 0] : vector<i32>, vector<i32>
  %1 = vector.extract %0[0] : i32 from vector<2xi32>
  return %1 : i32
}
