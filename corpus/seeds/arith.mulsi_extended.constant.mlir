// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.mulsi_extended.constant
func.func @f() -> (index, index) {
  %c1 = arith.constant 1 : index
  %low, %high = arith.mulsi_extended %c1, %c1 : index
  return %low, %high : index, index
}
