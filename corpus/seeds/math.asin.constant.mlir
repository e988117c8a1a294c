// foldcheck-case: 1
// pipeline: fold-exact
// covers: math.asin.constant
func.func @f() -> f32 {
  %cst = arith.constant 4.45394039 : f32
  %0 = math.asin %cst : f32
  return %0 : f32
}
