// foldcheck-case: 1
// title: The emulation of a float format widens the two sides of a scaling cast to one type
// dialect: arith
// where: `EmulateFloatPattern`
// pipeline: arith-emulate-unsupported-floats{source-types=bf16}
// signature: arith.scaling_extf-float-invalid-ir
// cause: pattern:EmulateFloatPattern
// condition: breaks down on arith.scaling_extf and bf16 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.scaling_extf (bf16, f8E8M0FNU) -> f32
// detail:   cause     'arith.scaling_extf' op operand types 'f32', 'f8E8M0FNU' and result type 'f32' are cast incompatible
func.func @f(%arg0: bf16 {foldcheck.input = 0.000000e+00 : bf16}, %arg1: f8E8M0FNU {foldcheck.input = 1.000000e+00 : f8E8M0FNU}) -> f32 {
  %0 = arith.scaling_extf %arg0, %arg1 : bf16, f8E8M0FNU to f32
  return %0 : f32
}
