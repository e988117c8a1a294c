// foldcheck-case: 1
// pipeline: func.func(affine-simplify-min-max)
// The first op folds to its operand, which still signals. So the second may
// give a NaN, and the third must then keep it.
func.func @f(%x: f32 {foldcheck.input = 0.0 : f32}) -> f32 {
  %nan = arith.constant 0x7FA00000 : f32
  %zero = arith.constant 0.0 : f32
  %same = arith.minnumf %nan, %nan : f32
  %least = arith.minnumf %same, %zero : f32
  %r = arith.maximumf %least, %x : f32
  return %r : f32
}
