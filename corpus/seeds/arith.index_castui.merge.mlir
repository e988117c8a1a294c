// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.index_castui.merge
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0 = arith.index_castui %arg0 : i1 to index
  %1 = arith.index_castui %0 : index to i1
  return %1 : i1
}
