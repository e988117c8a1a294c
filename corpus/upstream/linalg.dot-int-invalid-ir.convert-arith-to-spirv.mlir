// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.dot-int-invalid-ir
// cause: pass:convert-arith-to-spirv
// condition: breaks down on linalg.dot
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.dot (i8, i8, i32) -> i32
// detail:   cause     expected add/mul op in the body
// detail:   pattern   ExtSIPattern, ElementwiseArithOpPattern<mlir::arith::MulIOp, mlir::spirv::IMulOp>, ElementwiseArithOpPattern<mlir::arith::AddIOp, mlir::spirv::IAddOp>
func.func @f(%arg0: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}, %arg1: tensor<1xi8> {foldcheck.input = dense<0> : tensor<1xi8>}, %arg2: tensor<i32> {foldcheck.input = dense<0> : tensor<i32>}) -> tensor<i32> {
  %0 = linalg.dot ins(%arg0, %arg1 : tensor<1xi8>, tensor<1xi8>) outs(%arg2 : tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}
