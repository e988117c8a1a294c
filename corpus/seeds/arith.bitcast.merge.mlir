// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.bitcast.merge
func.func @f(%arg0: bf16 {foldcheck.input = 0x7F80 : bf16}) -> f16 {
  %0 = arith.bitcast %arg0 : bf16 to i16
  %1 = arith.bitcast %0 : i16 to f16
  return %1 : f16
}
