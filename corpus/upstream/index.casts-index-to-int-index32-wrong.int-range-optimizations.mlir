// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: index.casts-index-to-int-index32-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs index.casts, index operands and constants alone
// verdict: wrong
// scope: spec
// headline: wrong fold of index.casts (index) -> i64
// detail:   index     32 bits
// detail:   operands  -1546188227
// detail:   expected  -1546188227 (0xFFFFFFFFA3D70A3D)   MLIR index.casts: results are exact
// detail:   folded    2748779069 (0x00000000A3D70A3D)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f() -> i64 {
// output:   %c2748779069_i64 = arith.constant 2748779069 : i64
// output:   return %c2748779069_i64 : i64
// output: }
func.func @f() -> i64 {
  %idx2748779069 = index.constant 2748779069
  %0 = index.casts %idx2748779069 : index to i64
  return %0 : i64
}
