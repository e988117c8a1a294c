// foldcheck-case: 1
// title: `shape.div` rounds a small negative quotient to zero
// dialect: shape
// where: The fold of `shape.div`
// pipeline: canonicalize
// signature: shape.div-index-wrong
// cause: fold:shape.div
// condition: needs index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.div (index, index) -> index
// detail:   operands  1, -4
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR shape.div: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: func.func @f() -> index {
// output:   %c0 = arith.constant 0 : index
// output:   return %c0 : index
// output: }
func.func @f() -> index {
  %c1 = arith.constant 1 : index
  %c-4 = arith.constant -4 : index
  %0 = shape.div %c1, %c-4 : index, index -> index
  return %0 : index
}
