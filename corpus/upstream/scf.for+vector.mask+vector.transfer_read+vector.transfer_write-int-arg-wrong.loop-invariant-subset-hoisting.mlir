// foldcheck-case: 1
// pipeline: loop-invariant-subset-hoisting
// signature: scf.for+vector.mask+vector.transfer_read+vector.transfer_write-int-arg-wrong
// cause: pass:loop-invariant-subset-hoisting
// condition: needs scf.for, vector.mask, vector.transfer_read, vector.transfer_write and index or integer operands
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i64, i64, i64, i64) -> i64
// detail:   ops       scf.for, vector.mask, vector.transfer_read, vector.transfer_write
// detail:   inputs    %arg0 = -9223372036854775808, %arg1 = 0, %arg2 = 0, %arg3 = [1], %arg4 = -9223372036854775776, %arg5 = 1, %arg6 = [false]
// detail:   operands  [0]: -9223372036854775808, -9223372036854775776, 1, [1]
// detail:   expected  0 (0x0000000000000000)   MLIR scf.for: results are exact
// detail:   folded    1 (0x0000000000000001)   1 of 1 elements differ
func.func @f(%arg0: i64 {foldcheck.input = -9223372036854775808 : i64}, %arg1: index {foldcheck.input = 0 : index}, %arg2: i64 {foldcheck.input = 0 : i64}, %arg3: tensor<1xi64> {foldcheck.input = dense<1> : tensor<1xi64>}, %arg4: i64 {foldcheck.input = -9223372036854775776 : i64}, %arg5: i64 {foldcheck.input = 1 : i64}, %arg6: vector<1xi1> {foldcheck.input = dense<false> : vector<1xi1>}) -> tensor<1xi64> {
  %0 = scf.for %arg7 = %arg0 to %arg4 step %arg5 iter_args(%arg8 = %arg3) -> (tensor<1xi64>)  : i64 {
    %1 = vector.mask %arg6 { vector.transfer_read %arg8[%arg1], %arg2 : tensor<1xi64>, vector<1xi64> } : vector<1xi1> -> vector<1xi64>
    %2 = vector.transfer_write %1, %arg8[%arg1] : vector<1xi64>, tensor<1xi64>
    scf.yield %2 : tensor<1xi64>
  }
  return %0 : tensor<1xi64>
}
