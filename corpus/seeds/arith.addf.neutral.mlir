// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.addf.neutral arith.negf.constant
func.func @f(%arg0: f32 {foldcheck.input = -0.33385098 : f32}) -> (f32, f32) {
  %cst = arith.constant -0.000000e+00 : f32
  %0 = arith.addf %arg0, %cst fastmath<ninf,arcp,afn> : f32
  %1 = arith.negf %cst fastmath<fast> : f32
  return %0, %1 : f32, f32
}
