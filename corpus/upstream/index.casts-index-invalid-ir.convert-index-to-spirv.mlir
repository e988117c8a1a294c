// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: index.casts-index-invalid-ir
// cause: pattern:ConvertIndexCast
// condition: breaks down on index.casts or index.castu and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from index.casts (index) -> i1
// detail:   cause     'spirv.SConvert' op result #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'i1'
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> i1 {
  %0 = index.casts %arg0 : index to i1
  return %0 : i1
}
