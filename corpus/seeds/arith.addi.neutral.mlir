// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.addi.neutral
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %false = arith.constant false
  %0 = arith.addi %arg0, %false : i1
  return %0 : i1
}
