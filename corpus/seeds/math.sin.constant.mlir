// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.sin.constant
func.func @f() -> f16 {
  %cst = arith.constant 0x7C00 : f16
  %0 = math.sin %cst : f16
  return %0 : f16
}
