// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maximumf.neutral
func.func @f(%arg0: bf16 {foldcheck.input = 3.389530e+38 : bf16}) -> bf16 {
  %cst = arith.constant 0xFF80 : bf16
  %0 = arith.maximumf %arg0, %cst : bf16
  return %0 : bf16
}
