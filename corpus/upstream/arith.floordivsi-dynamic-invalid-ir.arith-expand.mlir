// foldcheck-case: 1
// pipeline: arith-expand
// signature: arith.floordivsi-dynamic-invalid-ir
// cause: pattern:FloorDivSIOpConverter
// condition: breaks down on arith.floordivsi and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.floordivsi (i32, i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?x1xi32>
func.func @f(%arg0: tensor<?x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}, %arg1: tensor<?x1xi32> {foldcheck.input = dense<1> : tensor<1x1xi32>}) -> tensor<?x1xi32> {
  %0 = arith.floordivsi %arg0, %arg1 : tensor<?x1xi32>
  return %0 : tensor<?x1xi32>
}
