// foldcheck-case: 1
// pipeline: func.func(affine-loop-invariant-code-motion)
func.func @f(%arg0: i32 {foldcheck.input = 0 : i32}, %arg1: i32 {foldcheck.input = 0 : i32}) -> i32 {
  %0:2 = affine.for %arg2 = 1 to 1 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (i32, i32) {
    %1 = scf.execute_region -> i32 {
      scf.yield %arg4 : i32
    }
    affine.yield %1, %arg1 : i32, i32
  }
  return %0#0 : i32
}
