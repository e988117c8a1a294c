// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.remsi.constant
func.func @f() -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %c2_i8 = arith.constant 2 : i8
  %0 = arith.remsi %c1_i8, %c2_i8 : i8
  return %0 : i8
}
