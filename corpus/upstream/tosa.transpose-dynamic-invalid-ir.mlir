// foldcheck-case: 1
// title: TOSA identities forward an operand of another type
// dialect: tosa
// where: `TransposeOp::fold`
// pipeline: canonicalize
// signature: tosa.transpose-dynamic-invalid-ir
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (i1) -> i1
// detail:   cause     type of return operand 0 ('tensor<1xi1>') doesn't match function result type ('tensor<?xi1>') in function @f
func.func @f(%arg0: tensor<1xi1> {foldcheck.input = dense<true> : tensor<1xi1>}) -> tensor<?xi1> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0>} : (tensor<1xi1>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}
