// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minsi.absorbing
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %true = arith.constant true
  %0 = arith.minsi %arg0, %true : i1
  return %0 : i1
}
