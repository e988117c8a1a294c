// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.trunci-int-crash
// cause: pattern:TruncIPattern
// condition: breaks down on arith.trunci and i16 or i32 operands
// verdict: crash
// scope: spec
// headline: crash on arith.trunci (i32) -> i8
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<1xi8> {
  %0 = arith.trunci %arg0 : tensor<1xi32> to tensor<1xi8>
  return %0 : tensor<1xi8>
}
