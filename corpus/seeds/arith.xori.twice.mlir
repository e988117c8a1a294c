// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.xori.twice
func.func @f(%arg0: i8 {foldcheck.input = 10 : i8}) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.xori %arg0, %c1_i8 : i8
  %1 = arith.xori %0, %c1_i8 : i8
  return %1 : i8
}
