// foldcheck-case: 1
// title: The lowering of `CompositeExtract` and `CompositeInsert` indexes a vector as an array
// dialect: spirv
// where: `CompositeInsertPattern`
// pipeline: convert-spirv-to-llvm
// signature: spirv.CompositeInsert-int-invalid-ir
// cause: pattern:CompositeInsertPattern
// condition: breaks down on spirv.CompositeInsert and i64 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.CompositeInsert (i64, !spirv.struct<(vector<3xi64>, vector<3xi64>)>) -> !spirv.struct<(vector<3xi64>, vector<3xi64>)>
// detail:   cause     'llvm.insertvalue' op expected LLVM IR structure/array type, got: 'vector<3xi64>'
func.func @f(%arg0: i64 {foldcheck.input = 0 : i64}, %arg1: !spirv.struct<(vector<3xi64>, vector<3xi64>)> {foldcheck.input = [dense<0> : vector<3xi64>, dense<0> : vector<3xi64>]}) -> !spirv.struct<(vector<3xi64>, vector<3xi64>)> {
  %0 = spirv.CompositeInsert %arg0, %arg1[1 : i32, 1 : i32] : i64 into !spirv.struct<(vector<3xi64>, vector<3xi64>)>
  return %0 : !spirv.struct<(vector<3xi64>, vector<3xi64>)>
}
