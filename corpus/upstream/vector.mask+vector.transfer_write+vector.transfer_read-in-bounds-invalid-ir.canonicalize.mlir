// foldcheck-case: 1
// title: A masked read after a write becomes a broadcast inside the `vector.mask`
// dialect: vector
// where: `TransferReadAfterWriteToBroadcast`
// pipeline: canonicalize
// signature: vector.mask+vector.transfer_write+vector.transfer_read-in-bounds-invalid-ir
// cause: pattern:TransferReadAfterWriteToBroadcast
// condition: breaks down on vector.mask, vector.transfer_read, vector.transfer_write and the in-bounds flag
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from vector.mask (i1) -> i32
// detail:   ops       vector.mask, vector.transfer_write, vector.transfer_read
// detail:   cause     'vector.mask' op expects only one operation to mask
#map = affine_map<(d0) -> (d0, 0)>
module {
  func.func @f(%arg0: vector<2xi32> {foldcheck.input = dense<0> : vector<2xi32>}, %arg1: vector<2xi1> {foldcheck.input = dense<true> : vector<2xi1>}, %arg2: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: i32 {foldcheck.input = 0 : i32}) -> vector<2x2xi32> {
    %0 = vector.transfer_write %arg0, %arg2[%arg3] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %1 = vector.mask %arg1 { vector.transfer_read %0[%arg3], %arg4 {in_bounds = [true, true], permutation_map = #map} : tensor<2xi32>, vector<2x2xi32> } : vector<2xi1> -> vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
}
