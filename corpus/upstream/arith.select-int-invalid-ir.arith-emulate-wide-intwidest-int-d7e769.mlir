// foldcheck-case: 1
// pipeline: arith-emulate-wide-int{widest-int-supported=16}
// signature: arith.select-int-invalid-ir
// cause: pass:arith-emulate-wide-int
// condition: breaks down on arith.select and i32 or ui32 operands
// verdict: invalid-ir
// scope: spec
// headline: invalid IR from arith.select (i1, i32, i32) -> i32
// detail:   cause     MLIR, on the subject's output, was killed by signal 11 (Segmentation fault)
func.func @f(%arg0: vector<i1> {foldcheck.input = dense<true> : vector<i1>}, %arg1: vector<i32> {foldcheck.input = dense<0> : vector<i32>}, %arg2: vector<i32> {foldcheck.input = dense<0> : vector<i32>}) -> vector<i32> {
  %0 = arith.select %arg0, %arg1, %arg2 : vector<i1>, vector<i32>
  return %0 : vector<i32>
}
