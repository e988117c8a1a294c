// foldcheck-case: 1
// unsteady: true
// pipeline: canonicalize
// signature: llvm.extractvalue+arith.bitcast-poison-crash
// cause: fold:arith.bitcast
// condition: breaks down on a poison constant
// verdict: crash
// scope: spec
// headline: crash on arith.bitcast (f32) -> f32
// detail:   ops       llvm.extractvalue, arith.bitcast
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
func.func @f() -> f32 {
  %0 = llvm.mlir.poison : !llvm.struct<(array<3 x struct<(f32, f32)>>, f32)>
  %1 = llvm.extractvalue %0[1] : !llvm.struct<(array<3 x struct<(f32, f32)>>, f32)> 
  %2 = arith.bitcast %1 : f32 to f32
  return %2 : f32
}
