// foldcheck-case: 1
// pipeline: canonicalize
// signature: tensor.cast+tensor.parallel_insert_slice+scf.forall-float-arg-wrong
// cause: pattern:FoldTensorCastOfOutputIntoForallOp
// condition: needs scf.forall and tensor.cast
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.forall (index, index, index, f32, f32) -> f32, f32
// detail:   ops       tensor.cast, tensor.parallel_insert_slice, scf.forall
// detail:   inputs    %arg0 = [[[0.0]]], %arg1 = [[[1.0]]], %arg2 = [[[0.0]]], %arg3 = 0, %arg4 = 0, %arg5 = 0, %arg6 = 1
// detail:   operands  [0, 0, 0]: 0, 0, 1, [[[0.0]]], [[[0.0]]]
// detail:   expected  1.0 (0x3F800000)   MLIR scf.forall: results are exact
// detail:   folded    0.0 (0x00000000)   1 of 1 elements differ
// detail:   pattern   FoldTensorCastOfOutputIntoForallOp, ForallOpControlOperandsFolder, ForallOpIterArgsFolder
// output: func.func @f(%arg0: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg1: tensor<1x1x1xf32> {foldcheck.input = dense<1.000000e+00> : tensor<1x1x1xf32>}, %arg2: tensor<1x1x1xf32> {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 0 : index}, %arg6: index {foldcheck.input = 1 : index}) -> tensor<1x1x1xf32> {
// output:   return %arg0 : tensor<1x1x1xf32>
// output: }
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, {foldcheck.input = dense<1.000000e+00> : tensor<1x1x1xf32>}, {foldcheck.input = dense<0.000000e+00> : tensor<1x1x1xf32>}, {foldcheck.input = 0 : index}, {foldcheck.input = 0 : index}, {foldcheck.input = 0 : index}, {foldcheck.input = 1 : index}], function_type = (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1x1x1xf32>, index, index, index, index) -> tensor<1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>, %arg3: index, %arg4: index, %arg5: index, %arg6: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "tensor.cast"(%arg2) : (tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %3:2 = "scf.forall"(%0, %1, %arg6, %2, %arg0) <{operandSegmentSizes = array<i32: 2, 1, 0, 2>, staticLowerBound = array<i64: -9223372036854775808, -9223372036854775808, 0>, staticStep = array<i64: 1, 1, 1>, staticUpperBound = array<i64: 1, 1, -9223372036854775808>}> ({
    ^bb0(%arg7: index, %arg8: index, %arg9: index, %arg10: tensor<1x1x1xf32>, %arg11: tensor<1x1x1xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg11, %arg5, %arg4, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 3, 0, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 0, 0, 0>}> : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, index, index, index) -> ()
      }) : () -> ()
    }) : (index, index, index, tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xf32>)
    "func.return"(%3#1) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()
