// foldcheck-case: 1
// pipeline: fold-exact
// Removing the multiplication keeps the argument's NaN, where the source's
// bits were open. That is still exact.
func.func @f(%x: f32 {foldcheck.input = 0xFFC01234 : f32}) -> (i32, f32) {
  %one = arith.constant 1.0 : f32
  %product = arith.mulf %x, %one : f32
  %bits = arith.bitcast %product : f32 to i32
  %signed = math.copysign %one, %product : f32
  return %bits, %signed : i32, f32
}
