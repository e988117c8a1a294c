// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.fptoui.constant
func.func @f() -> i1 {
  %cst = arith.constant -1.000000e+00 : f16
  %0 = arith.fptoui %cst : f16 to i1
  return %0 : i1
}
