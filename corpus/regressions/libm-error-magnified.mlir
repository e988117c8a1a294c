// foldcheck-case: 1
// pipeline: canonicalize
// The host's log10 may be two ulps off. Two such ops, subtractions
// that cancel and a reciprocal make that a different number altogether.
func.func @f() -> f32 {
  %k = arith.constant 0.75 : f32
  %near = arith.constant 0xBDFFDFE0 : f32
  %one = arith.constant 1.0 : f32
  %log = math.log10 %k : f32
  %again = math.log10 %k : f32
  %gap = arith.subf %log, %near : f32
  %sum = arith.addf %gap, %again : f32
  %back = arith.subf %sum, %near : f32
  %r = arith.divf %one, %back : f32
  return %r : f32
}
