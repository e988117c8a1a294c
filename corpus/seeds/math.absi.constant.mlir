// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.absi.constant
func.func @f() -> i8 {
  %c7_i8 = arith.constant 7 : i8
  %0 = math.absi %c7_i8 : i8
  return %0 : i8
}
