// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.sitofp.constant
func.func @f() -> f32 {
  %true = arith.constant true
  %0 = arith.sitofp %true : i1 to f32
  return %0 : f32
}
