// foldcheck-case: 1
// title: Unroll-and-jam leaves out the carried values of a loop inside an `affine.parallel`
// dialect: affine
// where: The pass
// pipeline: func.func(affine-loop-unroll-jam)
// signature: affine.for+affine.for+affine.parallel-float-invalid-ir
// cause: pass:affine-loop-unroll-jam
// condition: breaks down on affine.for, affine.for and affine.parallel
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.for (f32) -> f32
// detail:   ops       affine.for, affine.for, affine.parallel
// detail:   cause     'affine.for' op different number of inits and region iter_args: 4 != 3
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}) -> f32 {
  %0 = affine.for %arg1 = 1 to 5 iter_args(%arg2 = %arg0) -> (f32) {
    %1 = affine.parallel (%arg3) = (%arg1 * 25 + 72) to (%arg1 * 25 + 74) step (2) reduce ("maximumf") -> (f32) {
      %2 = affine.for %arg4 = 1 to 1 step 2 iter_args(%arg5 = %arg0) -> (f32) {
        affine.yield %arg5 : f32
      }
      affine.yield %2 : f32
    }
    affine.yield %1 : f32
  }
  return %0 : f32
}
