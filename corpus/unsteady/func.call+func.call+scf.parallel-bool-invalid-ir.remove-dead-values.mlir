// foldcheck-case: 1
// unsteady: true
// pipeline: remove-dead-values
// signature: func.call+func.call+scf.parallel-bool-invalid-ir
// cause: pass:remove-dead-values
// condition: breaks down on scf.parallel and func.call
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.parallel (index, index, index, index, index, index, i1, i1) -> i1, i1
// detail:   ops       func.call, func.call, scf.parallel
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i1 {foldcheck.input = true}) -> i1 {
  %0:2 = call @callee0(%arg0) : (i1) -> (i1, i1)
  return %0#1 : i1
}
func.func private @callee0(%arg0: i1) -> (i1, i1) {
  %0:2 = call @callee1(%arg0) : (i1) -> (i1, i1)
  return %0#0, %0#1 : i1, i1
}
func.func private @callee1(%arg0: i1) -> (i1, i1) {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %0:2 = scf.parallel (%arg1, %arg2) = (%c0, %c0_0) to (%c6, %c3) step (%c2, %c1) init (%arg0, %arg0) -> (i1, i1) {
    %false = spirv.Constant false
    %false_1 = arith.constant false
    %false_2 = arith.constant false
    scf.reduce(%false_1, %false_2 : i1, i1) {
    ^bb0(%arg3: i1, %arg4: i1):
      %false_3 = arith.constant false
      scf.reduce.return %false_3 : i1
    }, {
    ^bb0(%arg3: i1, %arg4: i1):
      %false_3 = arith.constant false
      scf.reduce.return %false_3 : i1
    }
  }
  return %0#0, %0#1 : i1, i1
}
