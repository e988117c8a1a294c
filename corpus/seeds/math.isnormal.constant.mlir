// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.isnormal.constant
func.func @f() -> i1 {
  %cst = arith.constant 0xFF800000 : f32
  %0 = math.isnormal %cst : f32
  return %0 : i1
}
