// foldcheck-case: 1
// title: Coalescing gives the inner body its own carried value for the outer loop's
// dialect: scf
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: scf.for+scf.for+tosa.variable+tosa.variable_write-narrow-int-arg-wrong
// cause: pass:affine-loop-coalescing
// condition: needs scf.for, scf.for, tosa.variable and tosa.variable_write
// verdict: wrong
// scope: spec
// headline: wrong fold of scf.for (i8, i8, i8, i8) -> i8
// detail:   ops       scf.for, scf.for, tosa.variable, tosa.variable_write
// detail:   inputs    %arg0 = [[0], [0]], %arg1 = 2, %arg2 = 0, %arg3 = 1, %arg4 = 0, %arg5 = -1, %arg6 = 1
// detail:   result    #1
// detail:   operands  [0, 0]: 2, 0, 1, [[0], [0]]
// detail:   expected  -4 (0xFC)   MLIR scf.for: results are exact
// detail:   folded    0 (0x00)   2 of 2 elements differ
// output: tosa.variable @variable0 = dense<[[-4], [5]]> : tensor<2x1xi8>
// output: func.func @f(%arg0: tensor<2x1xi8> {foldcheck.input = dense<0> : tensor<2x1xi8>}, %arg1: i8 {foldcheck.input = 2 : i8}, %arg2: i8 {foldcheck.input = 0 : i8}, %arg3: i8 {foldcheck.input = 1 : i8}, %arg4: i8 {foldcheck.input = 0 : i8}, %arg5: i8 {foldcheck.input = -1 : i8}, %arg6: i8 {foldcheck.input = 1 : i8}) -> tensor<2x1xi8> {
// output:   %0 = arith.subi %arg2, %arg1 : i8
// output:   %1 = arith.ceildivsi %0, %arg3 : i8
// output:   %c0_i8 = arith.constant 0 : i8
// output:   %c1_i8 = arith.constant 1 : i8
// output:   %2 = arith.subi %arg5, %arg4 : i8
// output:   %3 = arith.ceildivsi %2, %arg6 : i8
// output:   %c0_i8_0 = arith.constant 0 : i8
// output:   %c1_i8_1 = arith.constant 1 : i8
// output:   %4 = arith.muli %1, %3 : i8
// output:   %5 = scf.for %arg7 = %c0_i8 to %4 step %c1_i8 iter_args(%arg8 = %arg0) -> (tensor<2x1xi8>)  : i8 {
// output:     %6 = arith.remsi %arg7, %3 : i8
// output:     %7 = arith.divsi %arg7, %3 : i8
// output:     %8 = arith.muli %6, %arg6 : i8
// output:     %9 = arith.addi %8, %arg4 : i8
// output:     %10 = arith.muli %7, %arg3 : i8
// output:     %11 = arith.addi %10, %arg1 : i8
// output:     tosa.variable_write @variable0, %arg8 : tensor<2x1xi8>
// output:     scf.yield %arg0 : tensor<2x1xi8>
// output:   }
// output:   return %arg0 : tensor<2x1xi8>
// output: }
tosa.variable @variable0 = dense<[[-4], [5]]> : tensor<2x1xi8>
func.func @f(%arg0: tensor<2x1xi8> {foldcheck.input = dense<0> : tensor<2x1xi8>}, %arg1: i8 {foldcheck.input = 2 : i8}, %arg2: i8 {foldcheck.input = 0 : i8}, %arg3: i8 {foldcheck.input = 1 : i8}, %arg4: i8 {foldcheck.input = 0 : i8}, %arg5: i8 {foldcheck.input = -1 : i8}, %arg6: i8 {foldcheck.input = 1 : i8}) -> tensor<2x1xi8> {
  %0 = scf.for %arg7 = %arg1 to %arg2 step %arg3 iter_args(%arg8 = %arg0) -> (tensor<2x1xi8>)  : i8 {
    %1 = scf.for %arg9 = %arg4 to %arg5 step %arg6 iter_args(%arg10 = %arg8) -> (tensor<2x1xi8>)  : i8 {
      tosa.variable_write @variable0, %arg8 : tensor<2x1xi8>
      scf.yield %arg0 : tensor<2x1xi8>
    }
    scf.yield %1 : tensor<2x1xi8>
  }
  return %arg0 : tensor<2x1xi8>
}
