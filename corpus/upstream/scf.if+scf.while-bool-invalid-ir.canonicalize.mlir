// foldcheck-case: 1
// title: An `scf.if` moves out of a `while` test whose values it reads
// dialect: scf
// where: `WhileMoveIfDown`
// pipeline: canonicalize
// signature: scf.if+scf.while-bool-invalid-ir
// cause: pattern:WhileMoveIfDown
// condition: breaks down on scf.if, scf.while and i1 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from scf.while (f32, f32, i1) -> f32, i1, f32
// detail:   ops       scf.if, scf.while
// detail:   cause     operand #0 does not dominate this use
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg2: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg3: i1 {foldcheck.input = true}, %arg4: i1 {foldcheck.input = false}) -> f32 {
  %0:3 = scf.while (%arg5 = %arg0, %arg6 = %arg1, %arg7 = %arg3) : (f32, f32, i1) -> (f32, i1, f32) {
    %1 = scf.if %arg7 -> (f32) {
      scf.yield %arg6 : f32
    } else {
      scf.yield %arg2 : f32
    }
    scf.condition(%arg7) %arg5, %arg7, %1 : f32, i1, f32
  } do {
  ^bb0(%arg5: f32, %arg6: i1, %arg7: f32):
    scf.yield %arg7, %arg5, %arg4 : f32, f32, i1
  }
  return %0#0 : f32
}
