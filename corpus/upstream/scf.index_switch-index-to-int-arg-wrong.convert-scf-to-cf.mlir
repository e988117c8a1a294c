// foldcheck-case: 1
// title: The lowering of `index_switch` truncates its argument to 32 bits
// dialect: scf
// where: `IndexSwitchLowering`
// pipeline: convert-scf-to-cf
// signature: scf.index_switch-index-to-int-arg-wrong
// cause: pattern:IndexSwitchLowering
// condition: needs scf.index_switch and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.index_switch (index) -> i32
// detail:   inputs    %arg0 = 1, %arg1 = 0, %arg2 = 4294967296
// detail:   operands  4294967296
// detail:   expected  1 (0x00000001)   MLIR scf.index_switch: results are exact
// detail:   folded    0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   IndexSwitchLowering
// output: func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 4294967296 : index}) -> i32 {
// output:   %0 = arith.index_cast %arg2 : index to i32
// output:   cf.switch %0 : i32, [
// output:     default: ^bb2,
// output:     0: ^bb1
// output:   ]
// output: ^bb1:  // pred: ^bb0
// output:   cf.br ^bb3(%arg1 : i32)
// output: ^bb2:  // pred: ^bb0
// output:   cf.br ^bb3(%arg0 : i32)
// output: ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
// output:   return %1 : i32
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 1 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}, %arg2: index {foldcheck.input = 4294967296 : index}) -> i32 {
  %0 = scf.index_switch %arg2 -> i32 
  case 0 {
    scf.yield %arg1 : i32
  }
  default {
    scf.yield %arg0 : i32
  }
  return %0 : i32
}
