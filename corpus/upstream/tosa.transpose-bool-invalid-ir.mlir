// foldcheck-case: 1
// title: Constants whose width is not whole bytes are transposed into too little data
// dialect: tosa
// where: `transposeDenseAttribute`
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.transpose-bool-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tosa.transpose (i1) -> i1
// detail:   cause     a constant's data does not fit its type tensor<2x1xi1>
func.func @f() -> tensor<2x1xi1> {
  %0 = "tosa.const"() <{values = dense<[[false, true]]> : tensor<1x2xi1>}> : () -> tensor<1x2xi1>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x2xi1>) -> tensor<2x1xi1>
  return %1 : tensor<2x1xi1>
}
