// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.shrui.constant
func.func @f() -> i4 {
  %c7_i4 = arith.constant 7 : i4
  %c1_i4 = arith.constant 1 : i4
  %0 = arith.shrui %c7_i4, %c1_i4 : i4
  return %0 : i4
}
