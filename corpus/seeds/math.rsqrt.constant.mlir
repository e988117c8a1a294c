// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.rsqrt.constant
func.func @f() -> f16 {
  %cst = arith.constant -0.000000e+00 : f16
  %0 = math.rsqrt %cst : f16
  return %0 : f16
}
