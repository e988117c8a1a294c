// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.cbrt.constant
func.func @f() -> f64 {
  %cst = arith.constant 0.000000e+00 : f64
  %0 = math.cbrt %cst : f64
  return %0 : f64
}
