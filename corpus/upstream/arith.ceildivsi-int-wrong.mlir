// foldcheck-case: 1
// title: The range of `ceildivsi` negates the minimum
// dialect: arith
// where: `inferCeilDivS`
// pipeline: int-range-optimizations
// signature: arith.ceildivsi-int-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.ceildivsi (i32, i32) -> i32
// detail:   operands  -2147483648, 2
// detail:   expected  -1073741824 (0xC0000000)   MLIR arith.ceildivsi: results are exact
// detail:   folded    1073741824 (0x40000000)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f() -> i32 {
// output:   %c1073741824_i32 = arith.constant 1073741824 : i32
// output:   return %c1073741824_i32 : i32
// output: }
func.func @f() -> i32 {
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %c2_i32 = arith.constant 2 : i32
  %0 = arith.ceildivsi %c-2147483648_i32, %c2_i32 : i32
  return %0 : i32
}
