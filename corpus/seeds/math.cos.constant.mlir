// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.cos.constant
func.func @f() -> f16 {
  %cst = arith.constant 0x7C6C : f16
  %0 = math.cos %cst : f16
  return %0 : f16
}
