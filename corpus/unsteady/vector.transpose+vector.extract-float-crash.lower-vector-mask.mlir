// foldcheck-case: 1
// unsteady: true
// pipeline: func.func(lower-vector-mask)
// signature: vector.transpose+vector.extract-float-crash
// cause: pass:lower-vector-mask
// condition: breaks down on vector.extract and vector.transpose
// verdict: crash
// scope: spec
// headline: crash on vector.extract (bf16) -> bf16
// detail:   ops       vector.transpose, vector.extract
// detail:   cause     the subject went over --max-memory
func.func @f() -> bf16 {
  %cst = arith.constant dense<0.000000e+00> : vector<bf16>
  %0 = vector.transpose %cst, [] : vector<bf16> to vector<bf16>
  %1 = vector.extract %0[] : bf16 from vector<bf16>
  return %1 : bf16
}
