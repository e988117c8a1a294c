// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.powf.neutral
func.func @f(%arg0: f16 {foldcheck.input = 8.007810e+00 : f16}) -> f16 {
  %cst = arith.constant 1.000000e+00 : f16
  %0 = math.powf %arg0, %cst : f16
  return %0 : f16
}
