// foldcheck-case: 1
// pipeline: arith-expand
// signature: arith.ceildivui-dynamic-invalid-ir
// cause: pattern:CeilDivUIOpConverter
// condition: breaks down on arith.ceildivui and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.ceildivui (index, index) -> index
// detail:   cause     a constant has the non-static type tensor<?x1xindex>
func.func @f(%arg0: tensor<?x1xindex> {foldcheck.input = dense<0> : tensor<1x1xindex>}, %arg1: tensor<?x1xindex> {foldcheck.input = dense<1> : tensor<1x1xindex>}) -> tensor<?x1xindex> {
  %0 = arith.ceildivui %arg0, %arg1 : tensor<?x1xindex>
  return %0 : tensor<?x1xindex>
}
