// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.divf.constant
func.func @f() -> f16 {
  %cst = arith.constant 0xFC00 : f16
  %0 = arith.divf %cst, %cst : f16
  return %0 : f16
}
