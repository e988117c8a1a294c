// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.index_cast.merge
func.func @f() -> i16 {
  %0 = ub.poison : i16
  %1 = arith.index_cast %0 : i16 to index
  %2 = arith.index_cast %1 : index to i16
  return %2 : i16
}
