// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.acos.constant
func.func @f() -> f16 {
  %cst = arith.constant 1.489060e+01 : f16
  %0 = math.acos %cst : f16
  return %0 : f16
}
