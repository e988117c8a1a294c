// foldcheck-case: 1
// title: `affine.for` miscounts its trips when the distance of its bounds overflows
// dialect: affine
// where: The fold of `affine.for`
// arguable: The dialect says that its own computations must not overflow, and is silent on those that a rewrite adds.
// pipeline: func.func(affine-simplify-structures)
// signature: affine.for-float-arg-wrong
// cause: fold:affine.for
// condition: needs index operands
// verdict: wrong
// scope: spec
// headline: wrong fold of affine.for (f32, f32) -> f32, f32
// detail:   inputs    %arg0 = 0.0, %arg1 = 1.0
// detail:   operands  0.0, 1.0
// detail:   expected  0.0 (0x00000000)   MLIR affine.for: results are exact
// detail:   folded    1.0 (0x3F800000)   1 of 1 elements differ
// output: func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
// output:   return %arg1 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f32 {
  %0:2 = affine.for %arg2 = -9223372036854775807 to 9223372036854775807 step 9223372036854775807 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (f32, f32) {
    affine.yield %arg0, %arg0 : f32, f32
  }
  return %0#1 : f32
}
