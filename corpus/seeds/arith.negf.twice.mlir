// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.negf.twice
func.func @f(%arg0: f32 {foldcheck.input = 0x7F800000 : f32}) -> f32 {
  %0 = arith.negf %arg0 : f32
  %1 = arith.negf %0 : f32
  return %1 : f32
}
