// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.trunci.merge
func.func @f(%arg0: i8 {foldcheck.input = 8 : i8}) -> i1 {
  %0 = arith.trunci %arg0 : i8 to i3
  %1 = arith.trunci %0 : i3 to i1
  return %1 : i1
}
