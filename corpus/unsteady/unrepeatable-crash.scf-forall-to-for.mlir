// foldcheck-case: 1
// unsteady: true
// pipeline: scf-forall-to-for
// signature: unrepeatable-crash
// cause: pass:scf-forall-to-for
// condition: breaks down on a case like unrepeatable-crash
// verdict: crash
// scope: spec
// headline: crash that the case does not repeat alone; an earlier case may have corrupted memory
// detail:   cause     the generator was killed by signal 6 (Aborted): malloc(): unaligned tcache chunk detected
func.func @f(%arg0: tensor<2x2x2xi32> {foldcheck.input = dense<[[[33, -2147483648], [262143, -955697131]], [[127, 2097151], [22, 23015]]]> : tensor<2x2x2xi32>}, %arg1: i1 {foldcheck.input = true}) -> (tensor<2x1x2xi32>, i1, i1) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2x1xi32>}> : () -> tensor<2x1xi32>
  %cst = arith.constant dense<0> : tensor<2x1x2xi32>
  %true = arith.constant true
  %true_0 = arith.constant true
  %true_1 = arith.constant true
  %false = arith.constant false
  %1:5 = scf.execute_region -> (tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1) {
    %2 = tosa.gather %arg0, %0 : (tensor<2x2x2xi32>, tensor<2x1xi32>) -> tensor<2x1x2xi32>
    %3 = shape.cstr_require %arg1, ""
    %4:5 = shape.assuming %3 -> (tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1) {
      %5:5 = scf.while (%arg2 = %2, %arg3 = %cst, %arg4 = %true, %arg5 = %true_0, %arg6 = %true_1) : (tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1) -> (tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1) {
        scf.condition(%arg4) %arg2, %arg2, %arg4, %arg5, %arg6 : tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1
      } do {
      ^bb0(%arg2: tensor<2x1x2xi32>, %arg3: tensor<2x1x2xi32>, %arg4: i1, %arg5: i1, %arg6: i1):
        scf.yield %arg2, %arg2, %arg5, %arg6, %false : tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1
      }
      shape.assuming_yield %5#0, %5#1, %5#2, %5#3, %5#4 : tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1
    }
    scf.yield %4#0, %4#1, %4#2, %4#3, %4#4 : tensor<2x1x2xi32>, tensor<2x1x2xi32>, i1, i1, i1
  }
  return %1#1, %1#2, %1#3 : tensor<2x1x2xi32>, i1, i1
}
