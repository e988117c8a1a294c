// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.mului_extended.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %true_0 = arith.constant true
  %low, %high = arith.mului_extended %true, %true_0 : i1
  return %high : i1
}
