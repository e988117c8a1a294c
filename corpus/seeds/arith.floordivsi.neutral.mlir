// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.floordivsi.neutral
func.func @f(%arg0: i8 {foldcheck.input = 45 : i8}) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.floordivsi %arg0, %c1_i8 : i8
  return %0 : i8
}
