// foldcheck-case: 1
// title: `(a - b) - a` builds a zero of non-static type
// dialect: arith
// where: `SubISubILHSRHSLHS`
// pipeline: canonicalize
// signature: arith.subi+arith.subi-dynamic-crash
// verdict: crash
// scope: spec
// headline: crash on arith.subi (i32, i32) -> i32
// detail:   ops       arith.subi, arith.subi
// detail:   cause     the subject was killed by signal 6 (Aborted): LLVM ERROR: Failed to infer result type(s):
func.func @f(%arg0: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}, %arg1: tensor<*xi32> {foldcheck.input = dense<0> : tensor<1x1x1x1xi32>}) -> tensor<*xi32> {
  %0 = arith.subi %arg0, %arg1 : tensor<*xi32>
  %1 = arith.subi %0, %arg0 : tensor<*xi32>
  return %1 : tensor<*xi32>
}
