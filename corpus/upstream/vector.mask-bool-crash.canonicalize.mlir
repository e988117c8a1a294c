// foldcheck-case: 1
// title: An empty `vector.mask` with a pass-through and a mask of all ones
// dialect: vector
// where: The fold of `vector.mask`
// pipeline: canonicalize
// signature: vector.mask-bool-crash
// cause: fold:vector.mask
// condition: breaks down on i1 operands
// verdict: crash
// scope: spec
// headline: crash on vector.mask (i1, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> vector<1xi32> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %0 = vector.mask %cst, %arg0 { vector.yield %arg1 : vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}
