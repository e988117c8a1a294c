// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.extui.constant
func.func @f() -> i8 {
  %true = arith.constant true
  %0 = arith.extui %true : i1 to i8
  return %0 : i8
}
