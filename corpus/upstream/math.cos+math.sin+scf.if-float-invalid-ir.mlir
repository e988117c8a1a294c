// foldcheck-case: 1
// title: `sin` and `cos` fuse across regions
// dialect: math
// where: `SincosFusionPattern`
// pipeline: math-sincos-fusion
// signature: math.cos+math.sin+scf.if-float-invalid-ir
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.if (i1) -> f32
// detail:   ops       math.cos, math.sin, scf.if
// detail:   cause     operand #0 does not dominate this use
// detail:   pattern   SincosFusionPattern
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: i1 {foldcheck.input = true}) -> f32 {
  %0 = math.sin %arg0 : f32
  %1 = scf.if %arg1 -> (f32) {
    %2 = math.cos %arg0 : f32
    scf.yield %2 : f32
  } else {
    scf.yield %0 : f32
  }
  return %1 : f32
}
