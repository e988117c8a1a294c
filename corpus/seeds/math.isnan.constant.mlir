// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.isnan.constant
func.func @f() -> i1 {
  %cst = arith.constant 0x7E00 : f16
  %0 = math.isnan %cst : f16
  return %0 : i1
}
