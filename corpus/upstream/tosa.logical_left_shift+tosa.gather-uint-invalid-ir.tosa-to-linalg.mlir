// foldcheck-case: 1
// pipeline: func.func(tosa-to-linalg)
// signature: tosa.logical_left_shift+tosa.gather-uint-invalid-ir
// cause: pass:tosa-to-linalg
// condition: breaks down on tosa.gather and unsigned operands
// verdict: invalid-ir
// scope: dialect
// headline: invalid IR from tosa.gather (ui8, i32) -> ui8
// detail:   ops       tosa.logical_left_shift, tosa.gather
// detail:   cause     'linalg.yield' op type of yield operand 1 ('i8') doesn't match the element type of the enclosing linalg.generic op ('ui8')
// detail:   pattern   PointwiseConverter<mlir::tosa::LogicalLeftShiftOp>, GatherConverter
func.func @f(%arg0: tensor<1x1x1xui8> {foldcheck.input = dense<0> : tensor<1x1x1xui8>}, %arg1: tensor<1x1x1xui8> {foldcheck.input = dense<0> : tensor<1x1x1xui8>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1x1xui8> {
  %0 = tosa.logical_left_shift %arg0, %arg1 : (tensor<1x1x1xui8>, tensor<1x1x1xui8>) -> tensor<1x1x1xui8>
  %1 = tosa.gather %0, %arg2 : (tensor<1x1x1xui8>, tensor<1x1xi32>) -> tensor<1x1x1xui8>
  return %1 : tensor<1x1x1xui8>
}
