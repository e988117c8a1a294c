// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.select.equal_arms
func.func @f(%arg0: i1 {foldcheck.input = true}) -> f32 {
  %cst = arith.constant -2388.33618 : f32
  %0 = arith.select %arg0, %cst, %cst : f32
  return %0 : f32
}
