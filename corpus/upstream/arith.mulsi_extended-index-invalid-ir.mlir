// foldcheck-case: 1
// title: `mulsi_extended` by 1 builds an `extsi` on index
// dialect: arith
// where: `MulSIExtendedRHSOne`
// pipeline: canonicalize
// signature: arith.mulsi_extended-index-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.mulsi_extended (index, index) -> index, index
// detail:   cause     'arith.extsi' op result #0 must be signless-fixed-width-integer-like, but got 'index'
// detail:   pattern   MulSIExtendedRHSOne
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %c1 = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %arg0, %c1 : index
  return %high : index
}
