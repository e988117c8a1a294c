// foldcheck-case: 1
// title: Subset hoisting out of an `affine.for`
// dialect: affine
// where: The pass
// pipeline: loop-invariant-subset-hoisting
// signature: affine.for+vector.transfer_read+vector.transfer_write-index-crash
// cause: pass:loop-invariant-subset-hoisting
// condition: breaks down on affine.for, vector.transfer_read and vector.transfer_write
// verdict: crash
// scope: spec
// headline: crash on affine.for (index, i32) -> i32
// detail:   ops       affine.for, vector.transfer_read, vector.transfer_write
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
#map = affine_map<(d0) -> (1)>
module {
  func.func @f(%arg0: tensor<3xi32> {foldcheck.input = dense<0> : tensor<3xi32>}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: i32 {foldcheck.input = 0 : i32}) -> tensor<3xi32> {
    %0 = affine.for %arg4 = #map(%arg1) to 1 iter_args(%arg5 = %arg0) -> (tensor<3xi32>) {
      %1 = vector.transfer_read %arg5[%arg2], %arg3 : tensor<3xi32>, vector<i32>
      %2 = vector.transfer_write %1, %arg5[%arg2] : vector<i32>, tensor<3xi32>
      affine.yield %2 : tensor<3xi32>
    }
    return %0 : tensor<3xi32>
  }
}
