// foldcheck-case: 1
// title: `cse` replaces an op under a `vector.mask` by its twin without the mask
// dialect: vector
// where: The pass
// pipeline: cse
// signature: vector.mask+vector.reduction+vector.reduction-bool-to-int-arg-wrong
// cause: pass:cse
// condition: needs vector.mask, vector.reduction and vector.reduction
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.reduction, vector.reduction
// detail:   inputs    %arg0 = [1], %arg1 = [false]
// detail:   result    #1
// detail:   operands  [false]
// detail:   expected  0 (0x00000000)   MLIR vector.mask: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// output: func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}) -> (i32, i32) {
// output:   %0 = vector.reduction <add>, %arg0 : vector<1xi32> into i32
// output:   %1 = vector.mask %arg1 { vector.yield %0 : i32 } : vector<1xi1> -> i32
// output:   return %0, %1 : i32, i32
// output: }
func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}) -> (i32, i32) {
  %0 = vector.reduction <add>, %arg0 : vector<1xi32> into i32
  %1 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0, %1 : i32, i32
}
