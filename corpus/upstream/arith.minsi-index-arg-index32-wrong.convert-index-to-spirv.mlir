// foldcheck-case: 1
// title: `minsi` takes an index for 64 bits, in a lowering that gives it 32
// dialect: arith
// where: The fold of `arith.minsi`
// arguable: `arith` does not promise that its folds of `index` hold at every width.
// pipeline: convert-index-to-spirv
// signature: arith.minsi-index-arg-index32-wrong
// cause: fold:arith.minsi
// condition: needs index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.minsi (index, index) -> index
// detail:   index     32 bits
// detail:   inputs    %arg0 = 0
// detail:   operands  0, -1
// detail:   expected  -1 (0xFFFFFFFF)   MLIR arith.minsi: results are exact
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = arith.minsi %arg0, %c9223372036854775807 : index
  return %0 : index
}
