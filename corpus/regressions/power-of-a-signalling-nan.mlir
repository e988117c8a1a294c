// foldcheck-case: 1
// pipeline: canonicalize
// Only a quiet NaN to the power of zero must be 1, and libm gives NaN here.
func.func @f() -> f64 {
  %signalling = arith.constant 0x7FF0000000000001 : f64
  %zero = arith.constant 0.0 : f64
  %power = math.powf %signalling, %zero : f64
  return %power : f64
}
