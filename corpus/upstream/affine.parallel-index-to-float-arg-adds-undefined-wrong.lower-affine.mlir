// foldcheck-case: 1
// pipeline: lower-affine
// signature: affine.parallel-index-to-float-arg-adds-undefined-wrong
// cause: pattern:AffineParallelLowering
// condition: needs affine.parallel and index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.parallel (index) -> f32
// detail:   inputs    %arg0 = -1537228672809129301, %arg1 = 0.0
// detail:   expected  0.0   MLIR affine.parallel: results are exact
// detail:   folded    undefined: a loop bound is poison, in scf.parallel
// detail:   pattern   AffineParallelLowering
func.func @f(%arg0: index {foldcheck.input = -1537228672809129301 : index}, %arg1: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.parallel (%arg2, %arg3) = (-4, 2) to (-2, (%arg0 * 6) mod 16 + 2) step (4, 7) reduce ("addf") -> (f32) {
    affine.yield %arg1 : f32
  }
  return %0 : f32
}
