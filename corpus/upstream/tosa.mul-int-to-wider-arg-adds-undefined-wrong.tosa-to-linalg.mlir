// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.mul-int-to-wider-arg-adds-undefined-wrong
// cause: pattern:PointwiseConverter
// condition: needs tosa.mul, integer operands and a wider result
// verdict: wrong
// scope: spec
// headline: wrong fold of tosa.mul (i8, i8) -> i32
// detail:   inputs    %arg0 = [0], %arg1 = [0], %arg2 = [0]
// detail:   expected  [0]   TOSA 1.0 MUL (2.5.14): integer results are exact
// detail:   folded    undefined: a shift is outside 2..62, in tosa.apply_scale
// detail:   pattern   PointwiseConverter<mlir::tosa::MulOp>
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}, %arg1: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}, %arg2: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}) -> tensor<1xi32> {
  %0 = tosa.mul %arg0, %arg1, %arg2 : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
