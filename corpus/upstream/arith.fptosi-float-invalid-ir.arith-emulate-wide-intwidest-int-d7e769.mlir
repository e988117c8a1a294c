// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.fptosi-float-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.fptosi
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.fptosi (f32) -> i32
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<f32> {foldcheck.input = dense<0.000000e+00> : vector<f32>}) -> vector<i32> {
  %0 = arith.fptosi %arg0 : vector<f32> to vector<i32>
  return %0 : vector<i32>
}
