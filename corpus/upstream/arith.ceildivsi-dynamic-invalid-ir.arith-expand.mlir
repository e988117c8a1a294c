// foldcheck-case: 1
// title: The expansions of rounding divisions build constants of non-static type
// dialect: arith
// where: `createConst`
// pipeline: arith-expand
// signature: arith.ceildivsi-dynamic-invalid-ir
// cause: pattern:CeilDivSIOpConverter
// condition: breaks down on arith.ceildivsi and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.ceildivsi (i32, i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?xi32>
func.func @f(%arg0: tensor<?xi32> {foldcheck.input = dense<0> : tensor<1xi32>}, %arg1: tensor<?xi32> {foldcheck.input = dense<1> : tensor<1xi32>}) -> tensor<?xi32> {
  %0 = arith.ceildivsi %arg0, %arg1 : tensor<?xi32>
  return %0 : tensor<?xi32>
}
