// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.powf.constant
func.func @f() -> f64 {
  %cst = arith.constant 1.7976931348623157E+308 : f64
  %0 = math.powf %cst, %cst : f64
  return %0 : f64
}
