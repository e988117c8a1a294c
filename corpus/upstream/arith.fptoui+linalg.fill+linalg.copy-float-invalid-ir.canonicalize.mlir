// foldcheck-case: 1
// title: `copy` of a `fill` drops its cast
// dialect: linalg
// where: `FoldFillWithCopy`
// pipeline: canonicalize
// signature: arith.fptoui+linalg.fill+linalg.copy-float-invalid-ir
// cause: pattern:FoldFillWithCopy
// condition: breaks down on linalg.copy and linalg.fill
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.copy (f32, i32) -> i32
// detail:   ops       arith.fptoui, linalg.fill, linalg.copy
// detail:   cause     'linalg.fill' op expected fill value type ('f32') to match output element type ('i32')
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: tensor<1x3x3xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x3x3xf32>}, %arg3: tensor<1x3x3xi32> {foldcheck.input = dense<0> : tensor<1x3x3xi32>}) -> tensor<1x3x3xi32> {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<1x3x3xf32>) -> tensor<1x3x3xf32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%0 : tensor<1x3x3xf32>) outs(%arg3 : tensor<1x3x3xi32>) -> tensor<1x3x3xi32>
  return %1 : tensor<1x3x3xi32>
}
