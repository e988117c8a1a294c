// foldcheck-case: 1
// pipeline: convert-arith-to-llvm
// signature: vector.mask-bool-crash
// cause: pass:convert-arith-to-llvm
// condition: breaks down on vector.mask
// verdict: crash
// scope: spec
// headline: crash on vector.mask (i1, i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> vector<1xi32> {
  %cst = arith.constant dense<true> : vector<1xi1>
  %0 = vector.mask %cst, %arg0 { vector.yield %arg1 : vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}
