// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.bitcast.constant
func.func @f() -> i1 {
  %true = arith.constant true
  %0 = arith.bitcast %true : i1 to i1
  return %0 : i1
}
