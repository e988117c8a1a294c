// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.cmpf-fastmath-crash
// cause: pattern:CmpFOpNanNonePattern
// condition: breaks down on arith.cmpf and the fastmath flag
// verdict: crash
// scope: spec
// headline: crash on arith.cmpf (f32, f32) -> i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}) -> tensor<1xi1> {
  %0 = arith.cmpf ord, %arg0, %arg1 fastmath<nnan> : tensor<1xf32>
  return %0 : tensor<1xi1>
}
