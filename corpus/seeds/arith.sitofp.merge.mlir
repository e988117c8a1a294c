// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.sitofp.merge
func.func @f(%arg0: i16 {foldcheck.input = 256 : i16}) -> f8E5M2 {
  %0 = arith.extui %arg0 : i16 to i64
  %1 = arith.sitofp %0 : i64 to f8E5M2
  return %1 : f8E5M2
}
