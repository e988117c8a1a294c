// foldcheck-case: 1
// title: The lowering to SPIR-V drops a cast between types that it stores alike
// dialect: arith
// where: `TypeCastingOpPattern`
// arguable: The pass emulates narrow types in 32 bits by default.
// pipeline: convert-arith-to-spirv
// signature: arith.truncf+arith.extf-float-to-narrower-to-wider-arg-index32-wrong
// cause: pattern:TypeCastingOpPattern
// condition: needs arith.extf, arith.truncf and f32 operands
// verdict: wrong
// scope: spec
// headline: wrong fold of arith.extf (f16) -> f32
// detail:   ops       arith.truncf, arith.extf
// detail:   index     32 bits
// detail:   inputs    %arg0 = 1e-45
// detail:   operands  0.0
// detail:   expected  0.0 (0x00000000)   MLIR arith.extf: results are exact
// detail:   folded    1e-45 (0x00000001)   1 of 1 elements differ
// detail:   pattern   TypeCastingOpPattern<mlir::arith::TruncFOp, mlir::spirv::FConvertOp>, TypeCastingOpPattern<mlir::arith::ExtFOp, mlir::spirv::FConvertOp>
// output: func.func @f(%arg0: f32 {foldcheck.input = 1.401300e-45 : f32}) -> f32 {
// output:   return %arg0 : f32
// output: }
func.func @f(%arg0: f32 {foldcheck.input = 1.401300e-45 : f32}) -> f32 {
  %0 = arith.truncf %arg0 : f32 to f16
  %1 = arith.extf %0 : f16 to f32
  return %1 : f32
}
