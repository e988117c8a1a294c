// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: llvm.extractvalue+vector.insert_strided_slice-poison-crash
// cause: pattern:InsertStridedSliceConstantFolder
// condition: breaks down on vector.insert_strided_slice and a poison constant
// verdict: crash
// scope: spec
// headline: crash on vector.insert_strided_slice (i32, i32) -> i32
// detail:   ops       llvm.extractvalue, vector.insert_strided_slice
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> vector<3xi32> {
  %0 = llvm.mlir.undef : !llvm.struct<(struct<(vector<2xi32>, vector<2xi32>)>, vector<2xi32>)>
  %1 = llvm.extractvalue %0[0, 0] : !llvm.struct<(struct<(vector<2xi32>, vector<2xi32>)>, vector<2xi32>)> 
  %cst = arith.constant dense<0> : vector<3xi32>
  %2 = vector.insert_strided_slice %1, %cst {offsets = [1], strides = [1]} : vector<2xi32> into vector<3xi32>
  return %2 : vector<3xi32>
}
