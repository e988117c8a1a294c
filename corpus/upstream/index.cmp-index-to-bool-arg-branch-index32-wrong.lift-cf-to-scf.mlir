// foldcheck-case: 1
// pipeline: lift-cf-to-scf
// signature: index.cmp-index-to-bool-arg-branch-index32-wrong
// cause: pass:lift-cf-to-scf
// condition: needs index.cmp and a branch
// verdict: wrong
// scope: spec
// headline: wrong fold of index.cmp (index, index) -> i1
// detail:   index     32 bits
// detail:   inputs    %arg0 = 0, %arg1 = 0, %arg2 = 0, %arg3 = 1, %arg4 = 918447506683659453, %arg5 = 0, %arg6 = 0
// detail:   result    #0
// detail:   operands  0, 0
// detail:   expected  0 (0x0000000000000000)   MLIR index.cmp: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
// output: func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: i64 {foldcheck.input = 0 : i64}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: i64 {foldcheck.input = 1 : i64}, %arg4: i64 {foldcheck.input = 918447506683659453 : i64}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> (i64, i64) {
// output:   %c0_i32 = arith.constant 0 : i32
// output:   %0 = arith.index_castui %arg4 : i64 to index
// output:   %1 = scf.index_switch %0 -> i64 
// output:   case 918451904730170557 {
// output:     scf.yield %arg3 : i64
// output:   }
// output:   default {
// output:     %2 = index.cmp ugt(%arg5, %arg6)
// output:     scf.yield %arg1 : i64
// output:   }
// output:   return %1, %arg2 : i64, i64
// output: }
func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: i64 {foldcheck.input = 0 : i64}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: i64 {foldcheck.input = 1 : i64}, %arg4: i64 {foldcheck.input = 918447506683659453 : i64}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 0 : index}) -> (i64, i64) {
  cf.switch %arg4 : i64, [
    default: ^bb1(%arg0 : i64),
    918451904730170557: ^bb2(%arg3 : i64)
  ]
^bb1(%0: i64):  // pred: ^bb0
  %1 = index.cmp ugt(%arg5, %arg6)
  cf.br ^bb2(%arg1 : i64)
^bb2(%2: i64):  // 2 preds: ^bb0, ^bb1
  return %2, %arg2 : i64, i64
}
