// foldcheck-case: 1
// pipeline: canonicalize
// signature: affine.parallel-index-to-int-arg-adds-undefined-wrong
// cause: fold:affine.parallel
// condition: needs index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index, index, index) -> i32
// detail:   inputs    %arg0 = 8, %arg1 = 0, %arg2 = 0
// detail:   expected  0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: a loop bound is poison
// output: func.func @f(%arg0: index {foldcheck.input = 8 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}) -> i32 {
// output:   %0 = affine.parallel (%arg3) = (9223372036854775805) to (symbol(%arg2) + symbol(%arg0) + 9223372036854775807) step (4) reduce ("ori") -> (i32) {
// output:     affine.yield %arg1 : i32
// output:   }
// output:   return %0 : i32
// output: }
func.func @f(%arg0: index {foldcheck.input = 8 : index}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 0 : index}) -> i32 {
  %c2 = arith.constant 2 : index
  %0 = affine.parallel (%arg3) = (9223372036854775805) to (symbol(%arg2) + symbol(%arg0) - symbol(%c2) - 9223372036854775807) step (4) reduce ("ori") -> (i32) {
    affine.yield %arg1 : i32
  }
  return %0 : i32
}
