// foldcheck-case: 1
// title: `cmpf` of a converted integer forgets that overflow can give NaN
// dialect: arith
// where: `CmpFIntToFPConst`
// arguable: The descriptions are silent on values that a format lacks. The oracle converts them as LLVM's `APFloat` does.
// pipeline: canonicalize
// signature: arith.sitofp+arith.cmpf-int-to-float-to-int-arg-wrong
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.cmpf (f8E4M3FNUZ, f8E4M3FNUZ) -> i1
// detail:   ops       arith.sitofp, arith.cmpf
// detail:   inputs    %arg0 = 489
// detail:   operands  nan, 0.0
// detail:   expected  true (0x1)   MLIR arith.cmpf: results are exact
// detail:   folded    false (0x0)   1 of 1 elements differ
// detail:   pattern   CmpFIntToFPConst
// output: func.func @f(%arg0: i32 {foldcheck.input = 489 : i32}) -> i1 {
// output:   %false = arith.constant false
// output:   return %false : i1
// output: }
func.func @f(%arg0: i32 {foldcheck.input = 489 : i32}) -> i1 {
  %cst = arith.constant 0.000000e+00 : f8E4M3FNUZ
  %0 = arith.sitofp %arg0 : i32 to f8E4M3FNUZ
  %1 = arith.cmpf uno, %0, %cst : f8E4M3FNUZ
  return %1 : i1
}
