// foldcheck-case: 1
// pipeline: func.func(affine-simplify-structures)
// signature: affine.apply+affine.if-index-arg-wrong
// cause: fold:affine.if
// condition: needs affine.apply and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.if (index) -> index
// detail:   ops       affine.apply, affine.if
// detail:   inputs    %arg0 = 0
// detail:   operands  879609302220
// detail:   expected  879609302220 (0x000000CCCCCCCCCC)   MLIR affine.if: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: #set = affine_set<() : (245 >= 0, -4504237352694647537 >= 0, 4560914212859786586 >= 0)>
// output: module {
// output:   func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
// output:     %c879609302220 = arith.constant 879609302220 : index
// output:     %0 = affine.if #set() -> index {
// output:       affine.yield %c879609302220 : index
// output:     } else {
// output:       affine.yield %arg0 : index
// output:     }
// output:     return %0 : index
// output:   }
// output: }
#map = affine_map<(d0) -> (d0)>
#set = affine_set<(d0) : (d0 floordiv 56676860165139050 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}) -> index {
    %c879609302220 = arith.constant 879609302220 : index
    %0 = affine.apply #map(%c879609302220)
    %1 = affine.if #set(%0) -> index {
      affine.yield %0 : index
    } else {
      affine.yield %arg0 : index
    }
    return %1 : index
  }
}
