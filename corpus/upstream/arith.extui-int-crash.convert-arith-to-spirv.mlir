// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.extui-int-crash
// cause: pattern:ExtUIPattern
// condition: breaks down on arith.extui and i8 or i16 operands
// verdict: crash
// scope: spec
// headline: crash on arith.extui (i8) -> i32
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1xi32> {
  %0 = arith.extui %arg0 : tensor<1xi8> to tensor<1xi32>
  return %0 : tensor<1xi32>
}
