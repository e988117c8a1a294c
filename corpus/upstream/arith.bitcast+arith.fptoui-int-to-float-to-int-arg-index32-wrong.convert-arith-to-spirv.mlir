// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.bitcast+arith.fptoui-int-to-float-to-int-arg-index32-wrong
// cause: pattern:TypeCastingOpPattern
// condition: needs arith.bitcast or arith.sitofp or arith.uitofp, arith.fptosi or arith.fptoui and i8 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.fptoui (f8E5M2) -> i8
// detail:   ops       arith.bitcast, arith.fptoui
// detail:   index     32 bits
// detail:   inputs    %arg0 = [1]
// detail:   operands  [0]: 2e-05
// detail:   expected  0 (0x00)   MLIR arith.fptoui: results are exact
// detail:   folded    1 (0x01)   1 of 1 elements differ
// detail:   pattern   TypeCastingOpPattern<mlir::arith::BitcastOp, mlir::spirv::BitcastOp>, TypeCastingOpPattern<mlir::arith::FPToUIOp, mlir::spirv::ConvertFToUOp>
// output: func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<1> : tensor<1xi8>}) -> tensor<1xi8> {
// output:   return %arg0 : tensor<1xi8>
// output: }
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<1> : tensor<1xi8>}) -> tensor<1xi8> {
  %0 = arith.bitcast %arg0 : tensor<1xi8> to tensor<1xf8E5M2>
  %1 = arith.fptoui %0 : tensor<1xf8E5M2> to tensor<1xi8>
  return %1 : tensor<1xi8>
}
