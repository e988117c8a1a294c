// foldcheck-case: 1
// title: `shape.add` of zero forwards an `index` for a `!shape.size`
// dialect: shape
// where: The fold of `shape.add`
// pipeline: canonicalize
// signature: shape.add-index-invalid-ir
// cause: fold:shape.add
// condition: breaks down on index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.add (index, index) -> !shape.size
// detail:   cause     type of return operand 0 ('index') doesn't match function result type ('!shape.size') in function @f
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> !shape.size {
  %c0 = arith.constant 0 : index
  %0 = shape.add %arg0, %c0 : index, index -> !shape.size
  return %0 : !shape.size
}
