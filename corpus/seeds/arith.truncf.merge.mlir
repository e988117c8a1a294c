// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.truncf.merge
func.func @f(%arg0: f32 {foldcheck.input = 0x4D707DD7 : f32}) -> bf16 {
  %0 = arith.extf %arg0 : f32 to f64
  %1 = arith.truncf %0 : f64 to bf16
  return %1 : bf16
}
