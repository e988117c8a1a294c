// foldcheck-case: 1
// title: A `concat` of fills loses its dynamic result type
// dialect: linalg
// where: `FoldConcatsOfFill`
// pipeline: canonicalize
// signature: linalg.fill+tensor.concat-dynamic-invalid-ir
// cause: pattern:FoldConcatsOfFill
// condition: breaks down on linalg.fill, tensor.concat and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from tensor.concat (index, index) -> index
// detail:   ops       linalg.fill, tensor.concat
// detail:   cause     type of return operand 0 ('tensor<2xindex>') doesn't match function result type ('tensor<?xindex>') in function @f
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: tensor<1xindex> {foldcheck.input = dense<0> : tensor<1xindex>}) -> tensor<?xindex> {
  %0 = linalg.fill ins(%arg0 : index) outs(%arg1 : tensor<1xindex>) -> tensor<1xindex>
  %concat = tensor.concat dim(0) %0, %0 : (tensor<1xindex>, tensor<1xindex>) -> tensor<?xindex>
  return %concat : tensor<?xindex>
}
