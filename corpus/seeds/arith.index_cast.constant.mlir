// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.index_cast.constant
func.func @f() -> i32 {
  %c0 = arith.constant 0 : index
  %0 = arith.index_cast %c0 : index to i32
  return %0 : i32
}
