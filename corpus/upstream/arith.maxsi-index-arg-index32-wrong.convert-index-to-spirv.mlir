// foldcheck-case: 1
// pipeline: convert-index-to-spirv
// signature: arith.maxsi-index-arg-index32-wrong
// cause: fold:arith.maxsi
// condition: needs index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.maxsi (index, index) -> index
// detail:   index     32 bits
// detail:   inputs    %arg0 = 0
// detail:   operands  0, -1
// detail:   expected  0 (0x00000000)   MLIR arith.maxsi: results are exact
// detail:   folded    -1 (0xFFFFFFFF)   1 of 1 elements differ
// output: func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:   %c9223372036854775807 = arith.constant 9223372036854775807 : index
// output:   return %c9223372036854775807 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = arith.maxsi %arg0, %c9223372036854775807 : index
  return %0 : index
}
