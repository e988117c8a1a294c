// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.isfinite.constant
func.func @f() -> i1 {
  %cst = arith.constant 0.50000006 : f32
  %0 = math.isfinite %cst : f32
  return %0 : i1
}
