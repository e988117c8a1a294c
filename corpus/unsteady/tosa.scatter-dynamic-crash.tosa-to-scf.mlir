// foldcheck-case: 1
// unsteady: true
// pipeline: tosa-to-scf
// signature: tosa.scatter-dynamic-crash
// cause: pass:tosa-to-scf
// condition: breaks down on tosa.scatter and an unranked tensor
// verdict: crash
// scope: dialect
// headline: crash on tosa.scatter (ui64, i32, ui64) -> ui64
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<2x2x2xui64> {foldcheck.input = dense<[[[9223372036854775807, 29], [9223372036854775808, 9223372036854775808]], [[9223372036854775807, 16], [22, 4398046511103]]]> : tensor<2x2x2xui64>}, %arg1: tensor<2x2xi32> {foldcheck.input = dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>}, %arg2: tensor<*xui64> {foldcheck.input = dense<[[[326839228, 18446683710739659723], [9223372036854775807, 9223372036854775808]], [[9223372036854775807, 17989729749819466977], [3, 44]]]> : tensor<2x2x2xui64>}) -> tensor<*xui64> {
  %0 = tosa.scatter %arg0, %arg1, %arg2 : (tensor<2x2x2xui64>, tensor<2x2xi32>, tensor<*xui64>) -> tensor<*xui64>
  return %0 : tensor<*xui64>
}
