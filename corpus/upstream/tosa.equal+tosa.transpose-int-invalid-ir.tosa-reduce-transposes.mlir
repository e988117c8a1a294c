// foldcheck-case: 1
// pipeline: func.func(tosa-reduce-transposes)
// signature: tosa.equal+tosa.transpose-int-invalid-ir
// cause: pass:tosa-reduce-transposes
// condition: breaks down on tosa.equal or tosa.greater or tosa.greater_equal, tosa.transpose, i1 or i4 operands and constants alone
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.transpose (i1) -> i1
// detail:   ops       tosa.equal, tosa.transpose
// detail:   cause     a constant's data does not fit its type tensor<1x2xi4>
func.func @f() -> tensor<1x2xi1> {
  %0 = "tosa.const"() <{values = dense<[[0], [1]]> : tensor<2x1xi4>}> : () -> tensor<2x1xi4>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1x1xi4>}> : () -> tensor<1x1xi4>
  %2 = tosa.equal %0, %1 : (tensor<2x1xi4>, tensor<1x1xi4>) -> tensor<2x1xi1>
  %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<2x1xi1>) -> tensor<1x2xi1>
  return %3 : tensor<1x2xi1>
}
