// foldcheck-case: 1
// title: `get_extent` of a constant shape at a negative position
// dialect: shape
// where: The fold of `shape.get_extent`
// arguable: The op would be undefined if it ran.
// pipeline: canonicalize
// signature: shape.get_extent-index-crash
// cause: fold:shape.get_extent
// condition: breaks down on index operands and constants alone
// verdict: crash
// scope: spec
// headline: crash on shape.get_extent (index, index) -> !shape.size
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:shape.get_extent
func.func @f() -> !shape.size {
  %0 = shape.const_shape [] : tensor<0xindex>
  %c-1 = arith.constant -1 : index
  %1 = shape.get_extent %0, %c-1 : tensor<0xindex>, index -> !shape.size
  return %1 : !shape.size
}
