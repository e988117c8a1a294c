// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.shli.neutral arith.shrui.neutral
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %false = arith.constant false
  %0 = arith.shrui %arg0, %false : i1
  %1 = arith.shli %0, %false : i1
  return %1 : i1
}
