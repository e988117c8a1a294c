// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: scf.forall+tensor.parallel_insert_slice-index-invalid-ir
// cause: pattern:ForallOpControlOperandsFolder
// condition: breaks down on scf.forall and tensor.parallel_insert_slice
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.forall (index, f32) -> f32
// detail:   ops       scf.forall, tensor.parallel_insert_slice
// detail:   cause     expected 1 dynamic upper bound values
// detail:   pattern   ForallOpControlOperandsFolder
func.func @f(%arg0: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {foldcheck.input = dense<0.000000e+00> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = scf.forall (%arg2) in (%c-9223372036854775808) shared_outs(%arg3 = %arg0) -> (tensor<2x2xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg3[%arg2, 0] [2, 2] [0, 0] : tensor<2x2xf32> into tensor<2x2xf32>
    }
  }
  return %0 : tensor<2x2xf32>
}
