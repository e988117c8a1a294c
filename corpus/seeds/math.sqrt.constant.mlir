// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.sqrt.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0x7FC0 : bf16
  %0 = math.sqrt %cst : bf16
  return %0 : bf16
}
