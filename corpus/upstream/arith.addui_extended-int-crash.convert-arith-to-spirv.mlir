// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.addui_extended-int-crash
// cause: pattern:AddUIExtendedOpPattern
// condition: breaks down on arith.addui_extended and i8 or i16 or i32 or index operands
// verdict: crash
// scope: spec
// headline: crash on arith.addui_extended (i32, i32) -> i32, i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %sum, %overflow = arith.addui_extended %arg1, %arg0 : tensor<i32>, tensor<i1>
  return %sum : tensor<i32>
}
