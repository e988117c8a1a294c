// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.floor.constant
func.func @f() -> f32 {
  %cst = arith.constant 0x7F800000 : f32
  %0 = math.floor %cst : f32
  return %0 : f32
}
