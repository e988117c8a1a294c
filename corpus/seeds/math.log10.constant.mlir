// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.log10.constant
func.func @f() -> f16 {
  %cst = arith.constant 0xFC00 : f16
  %0 = math.log10 %cst : f16
  return %0 : f16
}
