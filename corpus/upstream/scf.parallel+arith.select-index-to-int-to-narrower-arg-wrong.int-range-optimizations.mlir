// foldcheck-case: 1
// pipeline: int-range-optimizations
// signature: scf.parallel+arith.select-index-to-int-to-narrower-arg-wrong
// cause: pattern:MaterializeKnownConstantValues
// condition: needs arith.select, scf.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.select (i1, i16, i16) -> i16
// detail:   ops       scf.parallel, arith.select
// detail:   inputs    %arg0 = true, %arg1 = 0, %arg2 = 0, %arg3 = 0, %arg4 = 0, %arg5 = 1, %arg6 = 1, %arg7 = 0
// detail:   operands  [0]: true, 0, 1
// detail:   expected  0 (0x0000)   MLIR arith.select: results are exact
// detail:   folded    1 (0x0001)   1 of 1 elements differ
// detail:   pattern   MaterializeKnownConstantValues
// output: func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 1 : index}, %arg6: index {foldcheck.input = 1 : index}, %arg7: i32 {foldcheck.input = 0 : i32}, %arg8: vector<1xi16> {foldcheck.input = dense<0> : vector<1xi16>}, %arg9: i32 {foldcheck.input = 0 : i32}, %arg10: vector<1xi16> {foldcheck.input = dense<0> : vector<1xi16>}, %arg11: i32 {foldcheck.input = 0 : i32}) -> vector<1xi16> {
// output:   %cst = arith.constant dense<1> : vector<1xi16>
// output:   return %cst : vector<1xi16>
// output: }
func.func @f(%arg0: i1 {foldcheck.input = true}, %arg1: index {foldcheck.input = 0 : index}, %arg2: index {foldcheck.input = 0 : index}, %arg3: index {foldcheck.input = 0 : index}, %arg4: index {foldcheck.input = 0 : index}, %arg5: index {foldcheck.input = 1 : index}, %arg6: index {foldcheck.input = 1 : index}, %arg7: i32 {foldcheck.input = 0 : i32}, %arg8: vector<1xi16> {foldcheck.input = dense<0> : vector<1xi16>}, %arg9: i32 {foldcheck.input = 0 : i32}, %arg10: vector<1xi16> {foldcheck.input = dense<0> : vector<1xi16>}, %arg11: i32 {foldcheck.input = 0 : i32}) -> vector<1xi16> {
  %0:2 = scf.parallel (%arg12, %arg13) = (%arg1, %arg2) to (%arg3, %arg4) step (%arg5, %arg6) init (%arg7, %arg8) -> (i32, vector<1xi16>) {
    scf.reduce(%arg11, %arg8 : i32, vector<1xi16>) {
    ^bb0(%arg14: i32, %arg15: i32):
      scf.reduce.return %arg9 : i32
    }, {
    ^bb0(%arg14: vector<1xi16>, %arg15: vector<1xi16>):
      scf.reduce.return %arg10 : vector<1xi16>
    }
  }
  %cst = arith.constant dense<1> : vector<1xi16>
  %1 = arith.select %arg0, %0#1, %cst : vector<1xi16>
  return %1 : vector<1xi16>
}
