// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.divf.neutral
func.func @f(%arg0: f16 {foldcheck.input = 6.547200e+04 : f16}) -> i8 {
  %cst = arith.constant 1.000000e+00 : f16
  %0 = arith.divf %arg0, %cst : f16
  %1 = arith.fptosi %0 : f16 to i8
  return %1 : i8
}
