// foldcheck-case: 1
// title: A slice of `create_mask` subtracts its offset from a bound that wraps
// dialect: vector
// where: `StridedSliceCreateMaskFolder`
// pipeline: canonicalize
// signature: vector.create_mask+vector.extract_strided_slice-index-to-bool-arg-wrong
// cause: pattern:StridedSliceCreateMaskFolder
// condition: needs vector.create_mask, vector.extract_strided_slice and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.extract_strided_slice (i1) -> i1
// detail:   ops       vector.create_mask, vector.extract_strided_slice
// detail:   inputs    %arg0 = -9223372036854775808
// detail:   operands  [0]: [false, false, false]
// detail:   expected  false (0x0)   MLIR vector.extract_strided_slice: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// detail:   pattern   StridedSliceCreateMaskFolder
// output: func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}) -> vector<1xi1> {
// output:   %c1 = arith.constant 1 : index
// output:   %0 = arith.subi %arg0, %c1 : index
// output:   %1 = vector.create_mask %0 : vector<1xi1>
// output:   return %1 : vector<1xi1>
// output: }
func.func @f(%arg0: index {foldcheck.input = -9223372036854775808 : index}) -> vector<1xi1> {
  %0 = vector.create_mask %arg0 : vector<3xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<3xi1> to vector<1xi1>
  return %1 : vector<1xi1>
}
