// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: linalg.contract-int-invalid-ir
// cause: pass:convert-arith-to-spirv
// condition: breaks down on linalg.contract
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from linalg.contract (i8, i8, i32) -> i32
// detail:   cause     expected add/mul op in the body
// detail:   pattern   ExtSIPattern, ElementwiseArithOpPattern<mlir::arith::MulIOp, mlir::spirv::IMulOp>, ElementwiseArithOpPattern<mlir::arith::AddIOp, mlir::spirv::IAddOp>
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f(%arg0: tensor<1x1xi8> {foldcheck.input = dense<0> : tensor<1x1xi8>}, %arg1: tensor<1x1xi8> {foldcheck.input = dense<0> : tensor<1x1xi8>}, %arg2: tensor<1x1xi32> {foldcheck.input = dense<0> : tensor<1x1xi32>}) -> tensor<1x1xi32> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}
