// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.uitofp.constant
func.func @f() -> f64 {
  %false = arith.constant false
  %0 = arith.uitofp %false : i1 to f64
  return %0 : f64
}
