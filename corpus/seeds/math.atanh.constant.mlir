// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.atanh.constant
func.func @f() -> f16 {
  %cst = arith.constant 1.758750e+02 : f16
  %0 = math.atanh %cst : f16
  return %0 : f16
}
