// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minnumf.neutral
func.func @f(%arg0: f16 {foldcheck.input = 2.562500e+02 : f16}, %arg1: i32 {foldcheck.input = -28 : i32}) -> (f16, tf32) {
  %cst = arith.constant 0x7E00 : f16
  %0 = arith.minnumf %arg0, %cst fastmath<nsz> : f16
  %1 = arith.sitofp %arg1 : i32 to tf32
  return %0, %1 : f16, tf32
}
