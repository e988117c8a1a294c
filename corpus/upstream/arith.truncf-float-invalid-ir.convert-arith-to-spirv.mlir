// foldcheck-case: 1
// pipeline: convert-arith-to-spirv
// signature: arith.truncf-float-invalid-ir
// cause: pattern:TypeCastingOpPattern
// condition: breaks down on arith.truncf and bf16 or f16 or f32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.truncf (f32) -> f8E4M3FN
// detail:   cause     'spirv.FConvert' op result #0 must be 16/32/64-bit float or BFloat16 or fixed-length vector of 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or Cooperative Matrix of 16/32/64-bit float or BFloat16 values, but got 'i32'
// detail:   pattern   TypeCastingOpPattern<mlir::arith::TruncFOp, mlir::spirv::FConvertOp>
func.func @f(%arg0: vector<f32> {foldcheck.input = dense<0.000000e+00> : vector<f32>}) -> vector<f8E4M3FN> {
  %0 = arith.truncf %arg0 : vector<f32> to vector<f8E4M3FN>
  return %0 : vector<f8E4M3FN>
}
