// foldcheck-case: 1
// pipeline: canonicalize
// signature: vector.insert_strided_slice+vector.extract_strided_slice-bool-arg-wrong
// cause: fold:vector.extract_strided_slice
// condition: needs vector.insert_strided_slice
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.extract_strided_slice (i1) -> i1
// detail:   ops       vector.insert_strided_slice, vector.extract_strided_slice
// detail:   inputs    %arg0 = [[true, true], [true, true]]
// detail:   operands  [0, 0]: [[true, false], [true, true]]
// detail:   expected  true (0x1)   MLIR vector.extract_strided_slice: results are exact
// detail:   folded    false (0x0)   1 of 2 elements differ
// output: func.func @f(%arg0: vector<2x2xi1> {foldcheck.input = dense<true> : vector<2x2xi1>}) -> vector<1x2xi1> {
// output:   %cst = arith.constant dense<false> : vector<1x2xi1>
// output:   return %cst : vector<1x2xi1>
// output: }
func.func @f(%arg0: vector<2x2xi1> {foldcheck.input = dense<true> : vector<2x2xi1>}) -> vector<1x2xi1> {
  %cst = arith.constant dense<false> : vector<1x1xi1>
  %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 1], strides = [1, 1]} : vector<1x1xi1> into vector<2x2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2xi1> to vector<1x2xi1>
  return %1 : vector<1x2xi1>
}
