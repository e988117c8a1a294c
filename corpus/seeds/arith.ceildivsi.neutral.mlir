// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.ceildivsi.neutral
func.func @f(%arg0: i16 {foldcheck.input = 1 : i16}) -> i16 {
  %c1_i16 = arith.constant 1 : i16
  %0 = arith.ceildivsi %arg0, %c1_i16 : i16
  return %0 : i16
}
