// foldcheck-case: 1
// title: An addition merges into a `contract` of any kind
// dialect: vector
// where: `CanonicalizeContractAdd`
// pipeline: canonicalize
// signature: vector.contract+arith.addi-int-arg-wrong
// cause: pattern:CanonicalizeContractAdd
// condition: needs arith.addi, vector.contract and i1 or index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.addi (i32, i32) -> i32
// detail:   ops       vector.contract, arith.addi
// detail:   inputs    %arg0 = [1], %arg1 = [[1]], %arg2 = [1]
// detail:   operands  [0]: 1, 1
// detail:   expected  2 (0x00000002)   MLIR arith.addi: results are exact
// detail:   folded    1 (0x00000001)   1 of 1 elements differ
// detail:   pattern   CanonicalizeContractAdd<mlir::arith::AddIOp>
// output: #map = affine_map<(d0, d1) -> (d0)>
// output: #map1 = affine_map<(d0, d1) -> (d0, d1)>
// output: #map2 = affine_map<(d0, d1) -> (d1)>
// output: module {
// output:   func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1x1xi32> {foldcheck.input = dense<1> : vector<1x1xi32>}, %arg2: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}) -> vector<1xi32> {
// output:     %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"], kind = #vector.kind<maxui>} %arg0, %arg1, %arg2 : vector<1xi32>, vector<1x1xi32> into vector<1xi32>
// output:     return %0 : vector<1xi32>
// output:   }
// output: }
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f(%arg0: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}, %arg1: vector<1x1xi32> {foldcheck.input = dense<1> : vector<1x1xi32>}, %arg2: vector<1xi32> {foldcheck.input = dense<1> : vector<1xi32>}) -> vector<1xi32> {
    %cst = arith.constant dense<0> : vector<1xi32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"], kind = #vector.kind<maxui>} %arg0, %arg1, %cst : vector<1xi32>, vector<1x1xi32> into vector<1xi32>
    %1 = arith.addi %0, %arg2 : vector<1xi32>
    return %1 : vector<1xi32>
  }
}
