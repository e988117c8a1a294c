// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.copysign.constant
func.func @f() -> bf16 {
  %cst = arith.constant 0x7F80 : bf16
  %cst_0 = arith.constant -3.422550e+10 : bf16
  %0 = math.copysign %cst, %cst_0 : bf16
  return %0 : bf16
}
