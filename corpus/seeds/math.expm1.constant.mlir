// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.expm1.constant
func.func @f() -> f16 {
  %cst = arith.constant 3.742190e+00 : f16
  %0 = math.expm1 %cst : f16
  return %0 : f16
}
