// foldcheck-case: 1
// title: The expansion of `scaling_extf` extends its scale to a type that is no wider
// dialect: arith
// where: `ScalingExtFOpConverter`
// pipeline: arith-expand
// signature: arith.scaling_extf-float-invalid-ir
// cause: pattern:ScalingExtFOpConverter
// condition: breaks down on arith.scaling_extf and f4E2M1FN or f6E2M3FN or f6E3M2FN operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.scaling_extf (f6E3M2FN, f8E8M0FNU) -> f8E3M4
// detail:   cause     'arith.extf' op operand type 'f8E8M0FNU' and result type 'f8E3M4' are cast incompatible
func.func @f(%arg0: f6E3M2FN {foldcheck.input = 0.000000e+00 : f6E3M2FN}, %arg1: f8E8M0FNU {foldcheck.input = 1.000000e+00 : f8E8M0FNU}) -> f8E3M4 {
  %0 = arith.scaling_extf %arg0, %arg1 : f6E3M2FN, f8E8M0FNU to f8E3M4
  return %0 : f8E3M4
}
