// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.uitofp.merge
func.func @f(%arg0: i16 {foldcheck.input = 2 : i16}) -> f64 {
  %0 = arith.extui %arg0 : i16 to i64
  %1 = arith.uitofp %0 : i64 to f64
  return %1 : f64
}
