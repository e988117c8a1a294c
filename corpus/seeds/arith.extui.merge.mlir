// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extui.merge
func.func @f(%arg0: i7 {foldcheck.input = 1 : i7}) -> i32 {
  %0 = arith.extui %arg0 : i7 to i8
  %1 = arith.extui %0 : i8 to i32
  return %1 : i32
}
