// foldcheck-case: 1
// title: The function for `ipowi` branches on a power that is poison
// dialect: math
// where: `IPowIOpLowering`
// arguable: `math` says nothing of poison.
// pipeline: convert-math-to-funcs
// signature: math.ipowi-int-arg-poison-adds-undefined-wrong
// cause: pattern:IPowIOpLowering
// condition: needs math.ipowi, i1 or integer operands and a poison constant
// verdict: wrong
// scope: spec
// headline: wrong fold of math.ipowi (i32, i32) -> i32
// detail:   inputs    %arg0 = 389152770
// detail:   expected  poison   MLIR math.ipowi: results are exact
// detail:   folded    undefined: a condition is poison, in cf.cond_br
// detail:   pattern   IPowIOpLowering
func.func @f(%arg0: i32 {foldcheck.input = 389152770 : i32}) -> i32 {
  %0 = ub.poison : i32
  %1 = math.ipowi %arg0, %0 : i32
  return %1 : i32
}
