// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.maxsi.constant
func.func @f() -> i32 {
  %c21_i32 = arith.constant 21 : i32
  %0 = arith.maxsi %c21_i32, %c21_i32 : i32
  return %0 : i32
}
