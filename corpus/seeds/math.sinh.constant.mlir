// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.sinh.constant
func.func @f() -> f32 {
  %cst = arith.constant 1024.49988 : f32
  %0 = math.sinh %cst : f32
  return %0 : f32
}
