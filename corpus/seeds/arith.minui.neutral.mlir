// foldcheck-case: 1
// pipeline: fold-exact
// covers: arith.minui.neutral
func.func @f(%arg0: i32 {foldcheck.input = -2284848 : i32}) -> i32 {
  %c-1_i32 = arith.constant -1 : i32
  %0 = arith.minui %arg0, %c-1_i32 : i32
  return %0 : i32
}
