// foldcheck-case: 1
// title: `cmpf true` of a converted integer
// dialect: arith
// where: `CmpFIntToFPConst`
// pipeline: canonicalize
// signature: arith.sitofp+arith.cmpf-int-crash
// verdict: crash
// scope: spec
// headline: crash on arith.cmpf (f32, f32) -> i1
// detail:   ops       arith.sitofp, arith.cmpf
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}) -> i1 {
  %0 = arith.sitofp %arg0 : i32 to f32
  %cst = arith.constant 0.000000e+00 : f32
  %1 = arith.cmpf true, %0, %cst : f32
  return %1 : i1
}
