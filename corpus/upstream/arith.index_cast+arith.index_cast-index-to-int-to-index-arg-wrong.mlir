// foldcheck-case: 1
// title: A narrowing `index_cast` or `index_castui` round trip is removed
// dialect: arith
// where: `IndexCastOfIndexCast` and its twin
// pipeline: canonicalize
// signature: arith.index_cast+arith.index_cast-index-to-int-to-index-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.index_cast (i1) -> index
// detail:   ops       arith.index_cast, arith.index_cast
// detail:   inputs    %arg0 = 1
// detail:   operands  true
// detail:   expected  -1 (0xFFFFFFFFFFFFFFFF)   MLIR arith.index_cast: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// detail:   pattern   IndexCastOfIndexCast
// output: func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
// output:   return %arg0 : index
// output: }
func.func @f(%arg0: index {foldcheck.input = 1 : index}) -> index {
  %0 = arith.index_cast %arg0 : index to i1
  %1 = arith.index_cast %0 : i1 to index
  return %1 : index
}
