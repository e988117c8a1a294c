// foldcheck-case: 1
// title: The lowering of a cast to SPIR-V takes `i1` for an integer
// dialect: index
// where: `ConvertIndexCast`
// pipeline: convert-index-to-spirv
// signature: index.casts-bool-invalid-ir
// cause: pattern:ConvertIndexCast
// condition: breaks down on index.casts or index.castu and i1 or ui8 or ui16 or ui32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from index.casts (i1) -> index
// detail:   cause     'spirv.SConvert' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}) -> index {
  %0 = index.casts %arg0 : i1 to index
  return %0 : index
}
