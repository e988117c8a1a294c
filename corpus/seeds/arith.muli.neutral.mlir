// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.muli.neutral
func.func @f(%arg0: i8 {foldcheck.input = 6 : i8}) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.muli %arg0, %c1_i8 overflow<nsw, nuw> : i8
  return %0 : i8
}
