// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extsi.merge
func.func @f(%arg0: i16 {foldcheck.input = 0 : i16}) -> i64 {
  %0 = arith.extsi %arg0 : i16 to i32
  %1 = arith.extsi %0 : i32 to i64
  return %1 : i64
}
