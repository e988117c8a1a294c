// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.select.condition
func.func @f(%arg0: i8 {foldcheck.input = -2 : i8}) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %true = arith.constant true
  %0 = arith.select %true, %arg0, %c1_i8 : i8
  return %0 : i8
}
