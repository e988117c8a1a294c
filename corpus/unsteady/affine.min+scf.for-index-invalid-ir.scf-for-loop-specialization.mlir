// foldcheck-case: 1
// unsteady: true
// pipeline: scf-for-loop-specialization
// signature: affine.min+scf.for-index-invalid-ir
// cause: pass:scf-for-loop-specialization
// condition: breaks down on affine.min and scf.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.for (index, index, index, index) -> index
// detail:   ops       affine.min, scf.for
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
#map = affine_map<()[s0] -> (1)>
module {
  func.func @f(%arg0: index {foldcheck.input = 0 : index}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 1 : index}) -> index {
    %0 = affine.min #map()[%arg0]
    %1 = scf.for %arg4 = %arg1 to %0 step %arg3 iter_args(%arg5 = %arg2) -> (index) {
      scf.yield %arg4 : index
    }
    return %1 : index
  }
}
