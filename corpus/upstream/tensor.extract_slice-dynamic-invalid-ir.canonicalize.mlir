// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.extract_slice-dynamic-invalid-ir
// cause: pattern:OpWithOffsetSizesAndStridesConstantArgumentFolder
// condition: breaks down on tensor.extract_slice and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.extract_slice (i32, index) -> i32
// detail:   cause     'tensor.cast' op operand type 'tensor<3x1x1xi32>' and result type 'tensor<?x3x1xi32>' are cast incompatible
func.func @f(%arg0: tensor<2x3x2x2xi32> {foldcheck.input = dense<0> : tensor<2x3x2x2xi32>}) -> tensor<?x3x1xi32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[1, 0, 1, 0] [%c1, 3, 1, 1] [3, 1, 2, 1] : tensor<2x3x2x2xi32> to tensor<?x3x1xi32>
  return %extracted_slice : tensor<?x3x1xi32>
}
