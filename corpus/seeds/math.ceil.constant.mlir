// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.ceil.constant
func.func @f() -> f32 {
  %cst = arith.constant 0x4A61FD68 : f32
  %0 = math.ceil %cst : f32
  return %0 : f32
}
