// foldcheck-case: 1
// title: Coalescing two `affine.for` that carry a value breaks their yield
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-coalescing)
// signature: affine.for+affine.for-float-invalid-ir
// cause: pass:affine-loop-coalescing
// condition: breaks down on affine.for and affine.for
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (f32) -> f32
// detail:   ops       affine.for, affine.for
// detail:   cause     'affine.yield' op types mismatch between yield op and its parent
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg0) -> (f32) {
      affine.yield %arg4 : f32
    }
    affine.yield %1 : f32
  }
  return %0 : f32
}
