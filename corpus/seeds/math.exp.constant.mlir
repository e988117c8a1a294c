// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.exp.constant
func.func @f() -> f16 {
  %cst = arith.constant 0xFC00 : f16
  %0 = math.exp %cst : f16
  return %0 : f16
}
