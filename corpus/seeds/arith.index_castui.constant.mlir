// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.index_castui.constant
func.func @f() -> index {
  %true = arith.constant true
  %0 = arith.index_castui %true : i1 to index
  return %0 : index
}
