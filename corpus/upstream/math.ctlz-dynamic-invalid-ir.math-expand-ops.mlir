// foldcheck-case: 1
// pipeline: math-expand-ops
// signature: math.ctlz-dynamic-invalid-ir
// cause: pattern:math.ctlz
// condition: breaks down on math.ctlz and a dynamic size
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from math.ctlz (i32) -> i32
// detail:   cause     a constant has the non-static type tensor<?x1x1xi32>
func.func @f(%arg0: tensor<?x1x1xi32> {foldcheck.input = dense<0> : tensor<1x1x1xi32>}) -> tensor<?x1x1xi32> {
  %0 = math.ctlz %arg0 : tensor<?x1x1xi32>
  return %0 : tensor<?x1x1xi32>
}
