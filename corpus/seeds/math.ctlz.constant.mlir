// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.ctlz.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %0 = math.ctlz %true : i1
  return %0 : i1
}
