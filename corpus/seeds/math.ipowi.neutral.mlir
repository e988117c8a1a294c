// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.ipowi.neutral
func.func @f(%arg0: tf32 {foldcheck.input = 3.273930e-01 : tf32}) -> i1 {
  %true = arith.constant true
  %0 = math.isfinite %arg0 : tf32
  %1 = math.ipowi %0, %true : i1
  return %1 : i1
}
