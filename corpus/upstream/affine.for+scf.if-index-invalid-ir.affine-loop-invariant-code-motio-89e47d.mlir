// foldcheck-case: 1
// title: An op is hoisted though its region reads the counter
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-invariant-code-motion)
// signature: affine.for+scf.if-index-invalid-ir
// cause: pass:affine-loop-invariant-code-motion
// condition: breaks down on affine.for and scf.if
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (index) -> index
// detail:   ops       affine.for, scf.if
// detail:   cause     operand #0 does not dominate this use
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i1 {foldcheck.input = true}) -> index {
  %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg0) -> (index) {
    %1 = scf.if %arg1 -> (index) {
      scf.yield %arg2 : index
    } else {
      scf.yield %arg0 : index
    }
    affine.yield %1 : index
  }
  return %0 : index
}
