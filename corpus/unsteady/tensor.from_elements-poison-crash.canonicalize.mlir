// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: tensor.from_elements-poison-crash
// cause: fold:tensor.from_elements
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on tensor.from_elements (i32) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> tensor<i32> {
  %0 = ub.poison : i32
  %from_elements = tensor.from_elements %0 : tensor<i32>
  return %from_elements : tensor<i32>
}
