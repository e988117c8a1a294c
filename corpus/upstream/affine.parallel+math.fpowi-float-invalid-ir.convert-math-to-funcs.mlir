// foldcheck-case: 1
// title: `fpowi` on tensors calls the function for scalars
// dialect: math
// where: `FPowIOpLowering`
// pipeline: convert-math-to-funcs
// signature: affine.parallel+math.fpowi-float-invalid-ir
// cause: pattern:FPowIOpLowering
// condition: breaks down on affine.parallel, math.fpowi and float operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from affine.parallel () -> f32
// detail:   ops       affine.parallel, math.fpowi
// detail:   cause     'func.call' op operand type mismatch: expected operand type 'f32', but provided 'tensor<3xf32>' for operand number 0
// detail:   pattern   FPowIOpLowering
func.func @f(%arg0: f32 {foldcheck.input = 0.000000e+00 : f32}, %arg1: tensor<3xf32> {foldcheck.input = dense<0.000000e+00> : tensor<3xf32>}, %arg2: tensor<3xi32> {foldcheck.input = dense<0> : tensor<3xi32>}) -> f32 {
  %0 = affine.parallel (%arg3) = (639621601) to (639621606) step (4) reduce ("minimumf") -> (f32) {
    %1 = math.fpowi %arg1, %arg2 : tensor<3xf32>, tensor<3xi32>
    affine.yield %arg0 : f32
  }
  return %0 : f32
}
