// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.xori-dynamic-invalid-ir
// cause: fold:arith.xori
// condition: breaks down on a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.xori (i32, i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?xi32>
func.func @f(%arg0: tensor<?xi32> {foldcheck.input = dense<> : tensor<0xi32>}) -> tensor<?xi32> {
  %0 = arith.xori %arg0, %arg0 : tensor<?xi32>
  return %0 : tensor<?xi32>
}
