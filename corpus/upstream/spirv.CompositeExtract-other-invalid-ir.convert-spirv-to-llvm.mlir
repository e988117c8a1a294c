// foldcheck-case: 1
// pipeline: convert-spirv-to-llvm
// signature: spirv.CompositeExtract-other-invalid-ir
// cause: pass:convert-spirv-to-llvm
// condition: breaks down on spirv.CompositeExtract
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from spirv.CompositeExtract (!spirv.array<2 x vector<3xf64>>) -> f64
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: !spirv.array<2 x vector<3xf64>> {foldcheck.input = [dense<[4.940660e-324, -4.940660e-324, 4.940660e-324]> : vector<3xf64>, dense<[1.557999769146019, 1.482200e-323, -0.55799976914601879]> : vector<3xf64>]}) -> f64 {
  %0 = spirv.CompositeExtract %arg0[1 : i32, 2 : i32] : !spirv.array<2 x vector<3xf64>>
  return %0 : f64
}
