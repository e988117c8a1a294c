// foldcheck-case: 1
// unsteady: true
// pipeline: scf-parallel-loop-specialization
// signature: affine.min+scf.parallel-index-invalid-ir
// cause: pass:scf-parallel-loop-specialization
// condition: breaks down on affine.min and scf.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.parallel (index, index, index, index) -> index
// detail:   ops       affine.min, scf.parallel
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (-14255)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.min #map()[%arg0]
    %1 = scf.parallel (%arg5) = (%arg3) to (%0) step (%arg4) init (%arg2) -> index {
      scf.reduce(%arg5 : index) {
      ^bb0(%arg6: index, %arg7: index):
        scf.reduce.return %arg1 : index
      }
    }
    return %1 : index
  }
}
