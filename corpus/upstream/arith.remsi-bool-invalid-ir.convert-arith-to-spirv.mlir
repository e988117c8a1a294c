// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.remsi-bool-invalid-ir
// cause: pattern:RemSIOpCLPattern
// condition: breaks down on arith.remsi and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.remsi (i1, i1) -> i1
// detail:   cause     'spirv.GL.SAbs' op operand #0 must be 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16, but got 'i1'
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: i1 {foldcheck.input = true}) -> i1 {
  %0 = arith.remsi %arg1, %arg0 : i1
  return %0 : i1
}
