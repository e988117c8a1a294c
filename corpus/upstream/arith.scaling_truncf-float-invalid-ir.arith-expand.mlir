// foldcheck-case: 1
// pipeline: arith-expand
// signature: arith.scaling_truncf-float-invalid-ir
// cause: pattern:ScalingTruncFOpConverter
// condition: breaks down on arith.scaling_truncf and f8E4M3FN or f8E5M2 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.scaling_truncf (f8E5M2, f32) -> f6E2M3FN
// detail:   cause     'arith.extf' op operand type 'f8E8M0FNU' and result type 'f8E5M2' are cast incompatible
func.func @f(%arg0: f8E5M2 {foldcheck.input = 0.000000e+00 : f8E5M2}, %arg1: f32 {foldcheck.input = 1.000000e+00 : f32}) -> f6E2M3FN {
  %0 = arith.scaling_truncf %arg0, %arg1 fastmath<none> : f8E5M2, f32 to f6E2M3FN
  return %0 : f6E2M3FN
}
