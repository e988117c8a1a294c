// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.cmpf.constant
func.func @f() -> i1 {
  %cst = arith.constant 0x7E00 : f16
  %cst_0 = arith.constant -4.271880e+01 : f16
  %0 = arith.cmpf uge, %cst, %cst_0 : f16
  return %0 : i1
}
