// foldcheck-case: 1
// title: `SMulExtended` and `UMulExtended` of poison
// dialect: spirv
// where: `MulExtendedFold`
// pipeline: canonicalize
// signature: spirv.SMulExtended-poison-invalid-ir
// cause: pattern:MulExtendedFold
// condition: breaks down on spirv.SMulExtended or spirv.UMulExtended and a poison constant
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.SMulExtended (i8, i8) -> !spirv.struct<(i8, i8)>
// detail:   cause     'spirv.Constant' op cannot have attribute: #ub.poison
func.func @f() -> !spirv.struct<(i8, i8)> {
  %0 = ub.poison : i8
  %cst1_i8 = spirv.Constant 1 : i8
  %1 = spirv.SMulExtended %0, %cst1_i8 : !spirv.struct<(i8, i8)>
  return %1 : !spirv.struct<(i8, i8)>
}
