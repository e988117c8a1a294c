// foldcheck-case: 1
// title: Dead values are removed around a branch that is never taken
// dialect: cf
// where: The pass
// pipeline: remove-dead-values
// signature: function.f-branch-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on a branch
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from @f
// detail:   cause     null operand found
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %false = arith.constant false
  cf.cond_br %false, ^bb1(%arg1 : i32), ^bb2
^bb1(%0: i32):  // pred: ^bb0
  return %0 : i32
^bb2:  // pred: ^bb0
  return %arg0 : i32
}
