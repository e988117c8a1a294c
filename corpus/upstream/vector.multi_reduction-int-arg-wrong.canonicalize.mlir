// foldcheck-case: 1
// title: `multi_reduction` over no axis drops its accumulator
// dialect: vector
// where: The fold of `vector.multi_reduction`
// pipeline: canonicalize
// signature: vector.multi_reduction-int-arg-wrong
// cause: fold:vector.multi_reduction
// condition: needs nothing special
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.multi_reduction (i32, i32) -> i32
// detail:   inputs    %arg0 = [1], %arg1 = [0]
// detail:   operands  [0]: [1], [0]
// detail:   expected  0 (0x00000000)   MLIR vector.multi_reduction: integer results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// output: func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> vector<1xi32> {
// output:   return %arg0 : vector<1xi32>
// output: }
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1xi32> {foldcheck.input = dense<0> : vector<1xi32>}) -> vector<1xi32> {
  %0 = vector.multi_reduction <mul>, %arg0, %arg1 [] : vector<1xi32> to vector<1xi32>
  return %0 : vector<1xi32>
}
