// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.erf.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0xFF80 : bf16
  %0 = math.erf %cst : bf16
  return %0 : bf16
}
