// foldcheck-case: 1
// pipeline: fold-exact
// This format has one NaN, so a computed NaN is the same as one with its bits.
func.func @f(%x: f32 {foldcheck.input = 0x7F7FFFFF : f32}) -> f8E4M3B11FNUZ {
  %narrow = arith.truncf %x : f32 to f8E4M3B11FNUZ
  %bits = arith.bitcast %narrow : f8E4M3B11FNUZ to i8
  %r = arith.bitcast %bits : i8 to f8E4M3B11FNUZ
  return %r : f8E4M3B11FNUZ
}
