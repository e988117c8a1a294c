// foldcheck-case: 1
// title: The lowering of `multi_reduction` of unsigned integers builds an `extract` that does not verify
// dialect: vector
// where: `TwoDimMultiReductionToElementWise`
// pipeline: func.func(lower-vector-multi-reduction)
// signature: vector.multi_reduction-uint-invalid-ir
// cause: pattern:TwoDimMultiReductionToElementWise
// condition: breaks down on vector.multi_reduction and unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.multi_reduction (ui16, ui16) -> ui16
// detail:   cause     'arith.addi' op operand #0 must be signless-integer-like, but got 'vector<1xui16>'
// detail:   pattern   OneDimMultiReductionToTwoDim, InnerOuterDimReductionConversion, TwoDimMultiReductionToElementWise
func.func @f(%arg0: ui16 {foldcheck.input = 0 : ui16}, %arg1: vector<1xui16> {foldcheck.input = dense<0> : vector<1xui16>}) -> ui16 {
  %0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<1xui16> to ui16
  return %0 : ui16
}
