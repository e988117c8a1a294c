// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.ctpop.constant
func.func @f() -> i1 {
  %false = arith.constant false
  %0 = math.ctpop %false : i1
  return %0 : i1
}
