// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: scf.index_switch+tensor.insert_slice-index-to-int-arg-dynamic-adds-undefined-wrong
// cause: pattern:IndexSwitchLowering
// condition: needs scf.index_switch, tensor.insert_slice and a dynamic size
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.index_switch (index) -> i32
// detail:   ops       scf.index_switch, tensor.insert_slice
// detail:   inputs    %arg0 = [[0, 0, 0]], %arg1 = [[0, 0, 0]], %arg2 = 0, %arg3 = 4294967296
// detail:   expected  [[0, 0, 0]]   MLIR scf.index_switch: results are exact
// detail:   folded    undefined: the slice overlaps itself, in tensor.insert_slice
// detail:   pattern   IndexSwitchLowering
func.func @f(%arg0: tensor<?x3xi32> {foldcheck.input = dense<0> : tensor<1x3xi32>}, %arg1: tensor<?x3xi32> {foldcheck.input = dense<0> : tensor<1x3xi32>}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 4294967296 : index}) -> tensor<?x3xi32> {
  %0 = scf.index_switch %arg3 -> tensor<?x3xi32> 
  case 0 {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0] [%arg2, 3] [0, 0] : tensor<?x3xi32> into tensor<?x3xi32>
    scf.yield %arg0 : tensor<?x3xi32>
  }
  default {
    scf.yield %arg0 : tensor<?x3xi32>
  }
  return %0 : tensor<?x3xi32>
}
