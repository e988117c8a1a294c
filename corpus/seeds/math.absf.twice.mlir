// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.absf.twice
func.func @f(%arg0: f16 {foldcheck.input = 0x7E31 : f16}) -> f16 {
  %0 = math.absf %arg0 : f16
  %1 = math.absf %0 : f16
  return %1 : f16
}
