// foldcheck-case: 1
// title: The lowering of `split_at` adds a `!shape.size`
// dialect: shape
// where: `SplitAtOpConversion`
// pipeline: convert-shape-to-std
// signature: shape.split_at-dynamic-invalid-ir
// cause: pattern:SplitAtOpConversion
// condition: breaks down on shape.split_at and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from shape.split_at (index, !shape.size) -> index, index
// detail:   cause     'arith.addi' op operand #0 must be signless-integer-like, but got '!shape.size'
// detail:   pattern   SplitAtOpConversion
func.func @f(%arg0: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}, %arg1: !shape.size {foldcheck.input = 0 : index}) -> tensor<?xindex> {
  %head, %tail = "shape.split_at"(%arg0, %arg1) : (tensor<1xindex>, !shape.size) -> (tensor<?xindex>, tensor<1xindex>)
  return %head : tensor<?xindex>
}
