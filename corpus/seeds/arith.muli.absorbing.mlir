// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.muli.absorbing arith.shrsi.neutral
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %false = arith.constant false
  %0 = arith.muli %arg0, %false : i1
  %1 = arith.shrsi %arg0, %0 : i1
  return %1 : i1
}
