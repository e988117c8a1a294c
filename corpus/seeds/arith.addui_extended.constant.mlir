// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.addui_extended.constant
func.func @f() -> i1 {
  %c1_i16 = arith.constant 1 : i16
  %sum, %overflow = arith.addui_extended %c1_i16, %c1_i16 : i16, i1
  return %overflow : i1
}
