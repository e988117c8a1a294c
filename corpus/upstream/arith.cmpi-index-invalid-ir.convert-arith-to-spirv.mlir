// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.cmpi-index-invalid-ir
// cause: pattern:CmpIOpPattern
// condition: breaks down on arith.cmpi and i8 or i16 or i32 or index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.cmpi (index, index) -> i1
// detail:   cause     'spirv.SLessThan' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got '!spirv.array<1 x i32>'
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> tensor<1xi1> {
  %0 = arith.cmpi slt, %arg0, %arg1 : tensor<1xindex>
  return %0 : tensor<1xi1>
}
