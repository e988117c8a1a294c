// foldcheck-case: 1
// pipeline: canonicalize
// signature: arith.trunci+linalg.fill+linalg.copy-int-invalid-ir
// cause: pattern:FoldFillWithCopy
// condition: breaks down on arith.trunci, linalg.copy, linalg.fill and integer operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.copy (i32, i8) -> i8
// detail:   ops       arith.trunci, linalg.fill, linalg.copy
// detail:   cause     'linalg.fill' op expected fill value type ('i32') to match output element type ('i8')
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i8 {foldcheck.input = 0 : i8}, %arg2: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg3: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1xi8> {
  %0 = linalg.fill ins(%arg0 : i32) outs(%arg2 : tensor<1xi32>) -> tensor<1xi32>
  %1 = linalg.copy ins(%0 : tensor<1xi32>) outs(%arg3 : tensor<1xi8>) -> tensor<1xi8>
  return %1 : tensor<1xi8>
}
