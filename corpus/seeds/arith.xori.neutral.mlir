// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.xori.neutral
func.func @f(%arg0: i1 {foldcheck.input = false}) -> i1 {
  %false = arith.constant false
  %0 = arith.xori %arg0, %false : i1
  %1 = arith.subi %arg0, %0 : i1
  return %1 : i1
}
