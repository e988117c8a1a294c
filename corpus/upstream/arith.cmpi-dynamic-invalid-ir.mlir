// foldcheck-case: 1
// title: So do `cmpi` and `xori` of equal operands
// dialect: arith
// where: `getBoolAttribute`
// pipeline: canonicalize
// signature: arith.cmpi-dynamic-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.cmpi (i32, i32) -> i1
// detail:   cause     a constant has the non-static type tensor<?xi1>
func.func @f(%arg0: tensor<?xi32> {foldcheck.input = dense<> : tensor<0xi32>}) -> tensor<?xi1> {
  %0 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi32>
  return %0 : tensor<?xi1>
}
