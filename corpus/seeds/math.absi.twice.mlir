// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.absi.twice
func.func @f() -> i4 {
  %0 = ub.poison : i4
  %1 = math.absi %0 : i4
  %2 = math.absi %1 : i4
  return %2 : i4
}
