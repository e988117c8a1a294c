// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: scf.forall+tensor.parallel_insert_slice-int-invalid-ir
// cause: pattern:MaterializeKnownConstantValues
// condition: breaks down on scf.forall, tensor.parallel_insert_slice and i1 or index or integer or unsigned operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.forall (i32, i32) -> i32, i32
// detail:   ops       scf.forall, tensor.parallel_insert_slice
// detail:   cause     'tensor.parallel_insert_slice' op may only insert into an output block argument
func.func @f(%arg0: tensor<2xi32> {foldcheck.input = dense<0> : tensor<2xi32>}, %arg1: tensor<1xi32> {foldcheck.input = dense<0> : tensor<1xi32>}) -> tensor<2xi32> {
  %cst = arith.constant dense<0> : tensor<2xi32>
  %0:2 = scf.forall (%arg2) in (0) shared_outs(%arg3 = %arg0, %arg4 = %cst) -> (tensor<2xi32>, tensor<2xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %arg1 into %arg4[%arg2] [1] [0] : tensor<1xi32> into tensor<2xi32>
    }
  }
  return %0#0 : tensor<2xi32>
}
