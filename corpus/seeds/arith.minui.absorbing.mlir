// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minui.absorbing
func.func @f(%arg0: i16 {foldcheck.input = 0 : i16}) -> i16 {
  %c0_i16 = arith.constant 0 : i16
  %0 = arith.minui %c0_i16, %arg0 : i16
  return %0 : i16
}
