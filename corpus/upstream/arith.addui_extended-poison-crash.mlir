// foldcheck-case: 1
// title: `addui_extended` of poison
// dialect: arith
// where: `AddUIExtendedOp::fold`
// pipeline: canonicalize
// signature: arith.addui_extended-poison-crash
// verdict: crash
// scope: spec
// headline: crash on arith.addui_extended (i1, i1) -> i1, i1
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = ub.poison : i1
  %sum, %overflow = arith.addui_extended %0, %arg0 : i1, i1
  return %sum : i1
}
