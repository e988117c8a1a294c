// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.addi-bool-invalid-ir
// cause: pattern:ElementwiseArithOpPattern
// condition: breaks down on arith.addi or arith.muli or arith.shli and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.addi (i1, i1) -> i1
// detail:   cause     'spirv.IAdd' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or Cooperative Matrix of 8/16/32/64-bit integer values, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = arith.addi %arg0, %arg0 : i1
  return %0 : i1
}
