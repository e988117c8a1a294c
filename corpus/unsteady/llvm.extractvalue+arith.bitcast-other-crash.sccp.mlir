// foldcheck-case: 1
// pipeline: sccp
// signature: llvm.extractvalue+arith.bitcast-other-crash
// cause: fold:arith.bitcast
// condition: breaks down on llvm.extractvalue or llvm.mlir.poison or llvm.mlir.undef and constants alone
// verdict: crash
// scope: spec
// headline: crash on arith.bitcast (i16) -> f16
// detail:   ops       llvm.extractvalue, arith.bitcast
// detail:   cause     the subject was killed by signal 11 (Segmentation fault)
// detail:   during    fold:arith.bitcast
func.func @f() -> f16 {
  %0 = llvm.mlir.zero : !llvm.array<1 x struct<(i16, i16)>>
  %1 = llvm.extractvalue %0[0, 0] : !llvm.array<1 x struct<(i16, i16)>> 
  %2 = arith.bitcast %1 : i16 to f16
  return %2 : f16
}
