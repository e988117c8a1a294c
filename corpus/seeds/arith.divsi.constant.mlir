// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.divsi.constant
func.func @f() -> i7 {
  %c-21_i7 = arith.constant -21 : i7
  %c-3_i7 = arith.constant -3 : i7
  %0 = arith.divsi %c-21_i7, %c-3_i7 : i7
  return %0 : i7
}
