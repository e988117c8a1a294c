// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.subf.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0xFF80 : bf16
  %0 = arith.subf %cst, %cst fastmath<afn> : bf16
  return %0 : bf16
}
