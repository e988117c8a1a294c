// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(lower-vector-to-from-elements-to-shuffle-tree)
// signature: vector.transpose+vector.extract-index-crash
// cause: pass:lower-vector-to-from-elements-to-shuffle-tree
// condition: breaks down on vector.extract and vector.transpose
// verdict: crash
// scope: spec
// headline: crash on vector.extract (index) -> index
// detail:   ops       vector.transpose, vector.extract
// detail:   cause     the subject went over --max-memory
func.func @f() -> index {
  %cst = arith.constant dense<8796093022209> : vector<index>
  %0 = vector.transpose %cst, [] : vector<index> to vector<index>
  %1 = vector.extract %0[] : index from vector<index>
  return %1 : index
}
