// foldcheck-case: 1
// unsteady: true
// pipeline: arith-unsigned-when-equivalent
// signature: arith.remsi-empty-crash
// cause: pass:arith-unsigned-when-equivalent
// condition: breaks down on an empty tensor
// verdict: crash
// scope: spec
// headline: crash on arith.remsi (i8, i8) -> i8
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<0x1x1x1xi8> {foldcheck.input = dense<> : tensor<0x1x1x1xi8>}) -> tensor<0x1x1x1xi8> {
  %cst = arith.constant dense<> : tensor<0x1x1x1xi8>
  %0 = arith.remsi %arg0, %cst : tensor<0x1x1x1xi8>
  return %0 : tensor<0x1x1x1xi8>
}
