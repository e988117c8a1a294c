// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxnumf.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0x7FC0 : bf16
  %cst_0 = arith.constant 1.836710e-40 : bf16
  %0 = arith.maxnumf %cst, %cst_0 : bf16
  return %0 : bf16
}
