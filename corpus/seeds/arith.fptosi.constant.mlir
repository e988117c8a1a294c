// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.fptosi.constant
func.func @f() -> i1 {
  %cst = arith.constant 0x7F800000 : f32
  %0 = arith.fptosi %cst : f32 to i1
  return %0 : i1
}
