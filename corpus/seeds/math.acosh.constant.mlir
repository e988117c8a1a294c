// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.acosh.constant
func.func @f() -> f16 {
  %cst = arith.constant 1.000000e+00 : f16
  %0 = math.acosh %cst : f16
  return %0 : f16
}
