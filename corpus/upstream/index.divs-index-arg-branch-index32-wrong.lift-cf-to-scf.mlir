// foldcheck-case: 1
// title: Lifting a switch casts its 64-bit argument to an index
// dialect: cf
// where: The pass
// arguable: It shows only with 32-bit indices.
// pipeline: lift-cf-to-scf
// signature: index.divs-index-arg-branch-index32-wrong
// cause: pass:lift-cf-to-scf
// condition: needs a branch
// verdict: wrong
// scope: spec
// headline: wrong fold of index.divs (index, index) -> index
// detail:   index     32 bits
// detail:   inputs    %arg0 = 0, %arg1 = 1, %arg2 = 0, %arg3 = 1, %arg4 = -9
// detail:   result    #2
// detail:   operands  1, 1
// detail:   expected  1 (0x0000000000000001)   MLIR index.divs: results are exact
// detail:   folded    0 (0x0000000000000000)   1 of 1 elements differ
// output: func.func @f(%arg0: i16 {foldcheck.input = 0 : i16}, %arg1: index {foldcheck.input = 1 : index}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: i64 {foldcheck.input = 1 : i64}, %arg4: i64 {foldcheck.input = -9 : i64}) -> (index, i16, i64) {
// output:   %c0_i32 = arith.constant 0 : i32
// output:   %0 = index.divs %arg1, %arg1
// output:   %1 = arith.index_castui %arg4 : i64 to index
// output:   %2 = scf.index_switch %1 -> i64 
// output:   case 9223372036854775799 {
// output:     scf.yield %arg2 : i64
// output:   }
// output:   default {
// output:     scf.yield %arg3 : i64
// output:   }
// output:   return %0, %arg0, %2 : index, i16, i64
// output: }
func.func @f(%arg0: i16 {foldcheck.input = 0 : i16}, %arg1: index {foldcheck.input = 1 : index}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: i64 {foldcheck.input = 1 : i64}, %arg4: i64 {foldcheck.input = -9 : i64}) -> (index, i16, i64) {
  %0 = index.divs %arg1, %arg1
  cf.switch %arg4 : i64, [
    default: ^bb2(%arg3 : i64),
    9223372036854775799: ^bb1(%arg2 : i64)
  ]
^bb1(%1: i64):  // pred: ^bb0
  cf.br ^bb2(%1 : i64)
^bb2(%2: i64):  // 2 preds: ^bb0, ^bb1
  return %0, %arg0, %2 : index, i16, i64
}
