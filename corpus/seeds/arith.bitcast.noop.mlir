// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.bitcast.noop
func.func @f(%arg0: i1 {foldcheck.input = false}) -> i1 {
  %0 = arith.bitcast %arg0 : i1 to i1
  return %0 : i1
}
