// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.mulsi_extended-bool-invalid-ir
// cause: pattern:MulIExtendedOpPattern
// condition: breaks down on arith.mulsi_extended or arith.mului_extended and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.mulsi_extended (i1, i1) -> i1, i1
// detail:   cause     'spirv.SMulExtended' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %low, %high = arith.mulsi_extended %arg0, %arg0 : i1
  return %low : i1
}
