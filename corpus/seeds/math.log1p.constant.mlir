// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.log1p.constant
func.func @f() -> f16 {
  %cst = arith.constant 0x7E00 : f16
  %0 = math.log1p %cst : f16
  return %0 : f16
}
