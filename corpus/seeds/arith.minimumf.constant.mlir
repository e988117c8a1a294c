// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minimumf.constant
func.func @f() -> f64 {
  %cst = arith.constant 4.3063496421687519 : f64
  %0 = arith.minimumf %cst, %cst : f64
  return %0 : f64
}
