// foldcheck-case: 1
// pipeline: canonicalize
// signature: linalg.fill+linalg.copy+linalg.copy-float-to-narrower-to-wider-arg-wrong
// cause: pattern:FoldFillWithCopy
// condition: needs linalg.copy, linalg.copy and linalg.fill
// verdict: wrong
// scope: spec
// headline: wrong fold of linalg.copy (f16, f32) -> f32
// detail:   ops       linalg.fill, linalg.copy, linalg.copy
// detail:   inputs    %arg0 = [0.0], %arg1 = 3.4028235e+38, %arg2 = [0.0], %arg3 = [0.0]
// detail:   operands  [0]: [inf], [0.0]
// detail:   expected  inf (0x7F800000)   MLIR linalg.copy: results are exact
// detail:   folded    3.4028235e+38 (0x7F7FFFFF)   1 of 1 elements differ
// detail:   pattern   FoldFillWithCopy
// output: func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: f32 {foldcheck.input = 3.40282347E+38 : f32}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg3: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1xf32> {
// output:   %0 = linalg.fill ins(%arg1 : f32) outs(%arg2 : tensor<1xf32>) -> tensor<1xf32>
// output:   return %0 : tensor<1xf32>
// output: }
func.func @f(%arg0: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg1: f32 {foldcheck.input = 3.40282347E+38 : f32}, %arg2: tensor<1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1xf32>}, %arg3: tensor<1xf16> {foldcheck.input = dense<0.000000e+00> : tensor<1xf16>}) -> tensor<1xf32> {
  %0 = linalg.fill ins(%arg1 : f32) outs(%arg0 : tensor<1xf32>) -> tensor<1xf32>
  %1 = linalg.copy ins(%0 : tensor<1xf32>) outs(%arg3 : tensor<1xf16>) -> tensor<1xf16>
  %2 = linalg.copy ins(%1 : tensor<1xf16>) outs(%arg2 : tensor<1xf32>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}
