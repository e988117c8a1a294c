// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.log2.constant
func.func @f() -> f16 {
  %cst = arith.constant 0x7C00 : f16
  %0 = math.log2 %cst : f16
  return %0 : f16
}
