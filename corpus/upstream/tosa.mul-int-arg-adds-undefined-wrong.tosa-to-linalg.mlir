// foldcheck-case: 1
// title: `mul` and `rescale` become an `apply_scale` outside its limits
// dialect: tosa
// where: `PointwiseConverter`
// arguable: `apply_scale` does not document the limits that the specification gives its function.
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.mul-int-arg-adds-undefined-wrong
// cause: pattern:PointwiseConverter
// condition: needs tosa.mul and i32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (i32, i32) -> i32
// detail:   inputs    %arg0 = 0, %arg1 = 0
// detail:   expected  0   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    undefined: a shift is outside 2..62, in tosa.apply_scale
// detail:   pattern   PointwiseConverter<mlir::tosa::MulOp>
func.func @f(%arg0: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}, %arg1: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.mul %arg0, %arg1, %0 : (tensor<i32>, tensor<i32>, tensor<1xi8>) -> tensor<i32>
  return %1 : tensor<i32>
}
