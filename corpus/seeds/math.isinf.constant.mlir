// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.isinf.constant
func.func @f() -> i1 {
  %cst = arith.constant 0x7C00 : f16
  %0 = math.isinf %cst : f16
  return %0 : i1
}
