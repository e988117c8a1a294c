// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.addui_extended-bool-invalid-ir
// cause: pattern:AddUIExtendedOpPattern
// condition: breaks down on arith.addui_extended and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.addui_extended (i1, i1) -> i1, i1
// detail:   cause     'spirv.IAddCarry' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %sum, %overflow = arith.addui_extended %arg0, %arg1 : i1, i1
  return %sum : i1
}
