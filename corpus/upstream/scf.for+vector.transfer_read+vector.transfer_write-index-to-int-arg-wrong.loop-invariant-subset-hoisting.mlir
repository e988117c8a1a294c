// foldcheck-case: 1
// title: A masked transfer is hoisted out of a loop
// dialect: vector
// where: The pass
// pipeline: loop-invariant-subset-hoisting
// signature: scf.for+vector.transfer_read+vector.transfer_write-index-to-int-arg-wrong
// cause: pass:loop-invariant-subset-hoisting
// condition: needs scf.for, vector.transfer_read and vector.transfer_write
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i32) -> i32
// detail:   ops       scf.for, vector.transfer_read, vector.transfer_write
// detail:   inputs    %arg0 = [0, 0], %arg1 = [false, false], %arg2 = 0, %arg3 = 0, %arg4 = 1, %arg5 = 1
// detail:   operands  [0]: 0, 0, 1, [0, 0]
// detail:   expected  0 (0x00000000)   MLIR scf.for: results are exact
// detail:   folded    1 (0x00000001)   2 of 2 elements differ
// output: func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}, %arg5: i32 {foldcheck.input = 1 : i32}) -> tensor<2xi32> {
// output:   %0 = vector.transfer_read %arg0[%arg3], %arg5, %arg1 : tensor<2xi32>, vector<2xi32>
// output:   %1:2 = scf.for %arg6 = %arg3 to %arg2 step %arg4 iter_args(%arg7 = %arg0, %arg8 = %0) -> (tensor<2xi32>, vector<2xi32>) {
// output:     scf.yield %arg7, %arg8 : tensor<2xi32>, vector<2xi32>
// output:   }
// output:   %2 = vector.transfer_write %1#1, %1#0[%arg3] : vector<2xi32>, tensor<2xi32>
// output:   return %2 : tensor<2xi32>
// output: }
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg1: vector<2xi1> {foldcheck.input = dense<false> : vector<2xi1>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}, %arg5: i32 {foldcheck.input = 1 : i32}) -> tensor<2xi32> {
  %0 = scf.for %arg6 = %arg3 to %arg2 step %arg4 iter_args(%arg7 = %arg0) -> (tensor<2xi32>) {
    %1 = vector.transfer_read %arg7[%arg3], %arg5, %arg1 : tensor<2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %arg7[%arg3] : vector<2xi32>, tensor<2xi32>
    scf.yield %2 : tensor<2xi32>
  }
  return %0 : tensor<2xi32>
}
