// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.trunci.constant
func.func @f() -> i1 {
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.trunci %c0_i8 : i8 to i1
  return %0 : i1
}
