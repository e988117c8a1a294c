// foldcheck-case: 1
// title: `assuming_all` erases its constant operands while it folds, so that an analysis reads false as true
// dialect: shape
// where: The fold of `shape.assuming_all`
// pipeline: arith-int-range-narrowing{int-bitwidths-supported=8}
// signature: shape.assuming_all-witness-wrong
// cause: fold:shape.assuming_all
// condition: needs witness operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of shape.assuming_all (!shape.witness) -> !shape.witness
// detail:   operands  false
// detail:   expected  false (0x0)   MLIR shape.assuming_all: results are exact
// detail:   folded    true (0x1)   1 of 1 elements differ
// output: func.func @f() -> !shape.witness {
// output:   %0 = shape.const_witness true
// output:   return %0 : !shape.witness
// output: }
func.func @f() -> !shape.witness {
  %0 = shape.const_witness false
  %1 = shape.assuming_all %0
  return %1 : !shape.witness
}
