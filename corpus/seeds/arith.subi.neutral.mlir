// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.subi.neutral
func.func @f(%arg0: index {foldcheck.input = 2 : index}) -> index {
  %c0 = arith.constant 0 : index
  %0 = arith.subi %arg0, %c0 : index
  return %0 : index
}
