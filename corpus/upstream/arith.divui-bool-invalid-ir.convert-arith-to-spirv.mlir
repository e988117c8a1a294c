// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.divui-bool-invalid-ir
// cause: pattern:ElementwiseOpPattern
// condition: breaks down on i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.divui (i1, i1) -> i1
// detail:   cause     'spirv.UDiv' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = arith.divui %arg0, %arg1 : i1
  return %0 : i1
}
