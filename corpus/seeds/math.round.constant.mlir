// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.round.constant
func.func @f() -> f32 {
  %cst = arith.constant 1.65883338 : f32
  %0 = math.round %cst : f32
  return %0 : f32
}
