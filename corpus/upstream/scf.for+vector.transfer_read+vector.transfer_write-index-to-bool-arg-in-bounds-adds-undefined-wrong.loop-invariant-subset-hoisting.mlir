// foldcheck-case: 1
// pipeline: loop-invariant-subset-hoisting
// signature: scf.for+vector.transfer_read+vector.transfer_write-index-to-bool-arg-in-bounds-adds-undefined-wrong
// cause: pass:loop-invariant-subset-hoisting
// condition: needs a speculatable vector op that must not run
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (index, index, index, i1) -> i1
// detail:   ops       scf.for, vector.transfer_read, vector.transfer_write
// detail:   inputs    %arg0 = 0, %arg1 = 1, %arg2 = true, %arg3 = 0, %arg4 = 1, %arg5 = [true, true]
// detail:   expected  [true, true]   MLIR scf.for: results are exact
// detail:   folded    undefined: an axis marked in_bounds is out of bounds, in vector.transfer_read
func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 1 : index}, %arg2: i1 {foldcheck.input = true}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}, %arg5: tensor<2xi1> {foldcheck.input = dense<true> : tensor<2xi1>}) -> tensor<2xi1> {
  %0 = scf.for %arg6 = %arg3 to %arg0 step %arg4 iter_args(%arg7 = %arg5) -> (tensor<2xi1>) {
    %1 = vector.transfer_read %arg7[%arg1], %arg2 {in_bounds = [true]} : tensor<2xi1>, vector<2xi1>
    %2 = vector.transfer_write %1, %arg7[%arg1] : vector<2xi1>, tensor<2xi1>
    scf.yield %2 : tensor<2xi1>
  }
  return %0 : tensor<2xi1>
}
