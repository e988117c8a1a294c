// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.ipowi.constant
func.func @f() -> i1 {
  %false = arith.constant false
  %false_0 = arith.constant false
  %0 = math.ipowi %false, %false_0 : i1
  return %0 : i1
}
