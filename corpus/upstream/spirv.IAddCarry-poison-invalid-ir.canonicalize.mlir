// foldcheck-case: 1
// title: `IAddCarry` of poison
// dialect: spirv
// where: `IAddCarryFold`
// pipeline: canonicalize
// signature: spirv.IAddCarry-poison-invalid-ir
// cause: pattern:IAddCarryFold
// condition: breaks down on spirv.IAddCarry and a poison constant
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.IAddCarry (i64, i64) -> !spirv.struct<(i64, i64)>
// detail:   cause     'spirv.Constant' op cannot have attribute: #ub.poison
func.func @f() -> !spirv.struct<(i64, i64)> {
  %cst0_i64 = spirv.Constant 0 : i64
  %0 = ub.poison : i64
  %1 = spirv.IAddCarry %cst0_i64, %0 : !spirv.struct<(i64, i64)>
  return %1 : !spirv.struct<(i64, i64)>
}
