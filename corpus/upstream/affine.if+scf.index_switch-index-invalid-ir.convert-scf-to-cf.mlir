// foldcheck-case: 1
// pipeline: convert-scf-to-cf
// signature: affine.if+scf.index_switch-index-invalid-ir
// cause: pattern:IndexSwitchLowering
// condition: breaks down on affine.if, scf.index_switch and index operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.if (index, index) -> i64
// detail:   ops       affine.if, scf.index_switch
// detail:   cause     'affine.if' op expects region #0 to have 0 or 1 blocks
#set = affine_set<(d0)[s0] : (-1 >= 0)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: i64 {foldcheck.input = 0 : i64}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: index {foldcheck.input = 0 : index}, %arg4: i64 {foldcheck.input = 0 : i64}, %arg5: index {foldcheck.input = 0 : index}) -> i64 {
    %0 = affine.if #set(%arg3)[%arg0] -> i64 {
      %1 = scf.index_switch %arg5 -> i64 
      case 0 {
        scf.yield %arg2 : i64
      }
      default {
        scf.yield %arg4 : i64
      }
      affine.yield %1 : i64
    } else {
      affine.yield %arg1 : i64
    }
    return %0 : i64
  }
}
