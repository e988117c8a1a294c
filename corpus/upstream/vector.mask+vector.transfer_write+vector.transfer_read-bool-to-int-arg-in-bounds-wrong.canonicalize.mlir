// foldcheck-case: 1
// title: A masked read after a write becomes a transpose without the mask
// dialect: vector
// where: `TransferReadAfterWriteToBroadcast`
// pipeline: canonicalize
// signature: vector.mask+vector.transfer_write+vector.transfer_read-bool-to-int-arg-in-bounds-wrong
// cause: pattern:TransferReadAfterWriteToBroadcast
// condition: needs vector.mask, vector.transfer_read, vector.transfer_write and the in-bounds flag
// verdict: wrong
// scope: spec
// headline: wrong fold of vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_read
// detail:   inputs    %arg0 = [0 x 9], %arg1 = 0, %arg2 = 0, %arg3 = [false x 9], %arg4 = 0, %arg5 = 0
// detail:   operands  [0, 0]: [false x 9]
// detail:   expected  0 (0x00000000)   MLIR vector.mask: results are exact
// detail:   folded    1 (0x00000001)   9 of 9 elements differ
// detail:   pattern   TransferReadAfterWriteToBroadcast
// output: func.func @f(%arg0: tensor<3x1x3xi32> {foldcheck.input = dense<0> : tensor<3x1x3xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: vector<3x3xi1> {foldcheck.input = dense<false> : vector<3x3xi1>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}) -> vector<3x3xi32> {
// output:   %cst = arith.constant dense<1> : vector<3x3xi32>
// output:   return %cst : vector<3x3xi32>
// output: }
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f(%arg0: tensor<3x1x3xi32> {foldcheck.input = dense<0> : tensor<3x1x3xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i32 {foldcheck.input = 0 : i32}, %arg3: vector<3x3xi1> {foldcheck.input = dense<false> : vector<3x3xi1>}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}) -> vector<3x3xi32> {
    %cst = arith.constant dense<1> : vector<3x3xi32>
    %0 = vector.transfer_write %cst, %arg0[%arg4, %arg1, %arg5] {in_bounds = [true, true], permutation_map = #map} : vector<3x3xi32>, tensor<3x1x3xi32>
    %1 = vector.mask %arg3 { vector.transfer_read %0[%arg4, %arg1, %arg5], %arg2 {in_bounds = [true, true], permutation_map = #map1} : tensor<3x1x3xi32>, vector<3x3xi32> } : vector<3x3xi1> -> vector<3x3xi32>
    return %1 : vector<3x3xi32>
  }
}
