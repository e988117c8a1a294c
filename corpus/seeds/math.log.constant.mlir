// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.log.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0x7FC0 : bf16
  %0 = math.log %cst : bf16
  return %0 : bf16
}
