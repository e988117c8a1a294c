// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.roundeven.constant
func.func @f() -> f32 {
  %cst = arith.constant 0x7FC00000 : f32
  %0 = math.roundeven %cst : f32
  return %0 : f32
}
